import { ownPage, signInPage } from "../asked-page";
import { beginSignIn, endSignIn } from "../auth/cookie";
import { isOperatorToken } from "../auth/principal";
import { spendTicket } from "../auth/ticket";
import { settings } from "../settings";
import { throttle } from "./throttle";

function redirect(location: string, cookie?: string): Response {
  return new Response(null, { status: 303, headers: { location, ...(cookie && { "set-cookie": cookie }) } });
}

/** People paste the whole sign-in link as often as the token in it. */
function tokenIn(typed: string): string {
  return (URL.canParse(typed) && new URL(typed).searchParams.get("token")) || typed;
}

/** Only wrong tokens are throttled, so that a stranger's guesses cannot lock the operator out. */
export async function signIn({ token, next }: { token: string; next?: string }, headers: Headers): Promise<Response> {
  if (!isOperatorToken(tokenIn(token.trim())) && !spendTicket(settings().operatorToken, token, Date.now())) {
    try {
      await throttle("sign-in", "anyone");
    } catch (refusal) {
      if (!headers.get("accept")?.includes("text/html")) throw refusal;
      return redirect(signInPage({ next, wrong: "often" }));
    }
    return redirect(signInPage({ next, wrong: "1" }));
  }
  const secure = settings().publicUrl === `https://${headers.get("host")}`;
  return redirect(ownPage(next) ?? "/", await beginSignIn(headers, { secure }));
}

export async function signOut(headers: Headers): Promise<Response> {
  return redirect("/sign-in", await endSignIn(headers));
}
