// What shows that a line is of something open, or of a wait for a person.

import { anyOf, NEGATION, words } from "./patterns";

/** "Nothing needs attention", or "may need approval". */
export const NOT_WAITING = anyOf(
  `${NEGATION}\\W+(?:\\p{L}+\\W+){0,3}(?:needs?|needed|requires?|required|waiting|awaiting|pending|blocked|stalled|action)`,
  words("(?:may|might|could|would|will) (?:need|require)"),
  words("(?:under|below|within) (?:\\S+ ){0,3}(?:threshold|limit)"),
  "无需|不需要",
);

/** It needs what only a person can give. */
export const ASKING = anyOf(
  words(`unanswered, no (?:reply|response|answer) from,
    (?:needs?|requires?|pending) (?:\\S+ ){0,2}(?:approval|decision|confirmation|answer|reply|sign-off|go-ahead),
    (?:needs?|requires?|pending) (?:your|human|\\S+['’]s) (?:input|review|action|attention),
    (?:needs?|ask|asked|pending) (?:the |a |my )?(?:human|owner|operator)s?, (?:action|decision|approval|input) (?:required|needed),
    (?:requires?|pending|needs?) manual`),
  "待确认|待確認|待回复|待批|需要\\p{L}{0,4}(?:确认|確認|手动|手動)|請確認|请确认|需要?人[类類工]",
);

/** "Anything that is sent needs approval" says how things are done, and not that anything waits. */
export const A_RULE = anyOf(
  words("any, anything, always, never, must, should, when, before, requires, rule, policy"),
  "必须|必須|任何|(?: / [^/]+){3}",
);

/** An item that does not move. */
export const STALLED = anyOf(words("blocked on, on hold, stalled, still pending, overdue"), "⏸");

/** A heading over what is still to be done, or a line that says so of itself. */
export const UNDONE = anyOf(
  words(`pending, outstanding, unresolved, open (?:items|issues|questions|loops|threads), carr(?:ied|y).(?:forward|over),
    still (?:needs?|open|missing), ausstehend*, pendientes?, pendentes?, pendências?`),
  "\\bday \\d+\\b(?<=since .{4,24})|待办|待辦|待处理|待處理|待解决|未完成|未解决|仍未|尚未|未対応|미해결",
);

export const PLANS = anyOf(
  words("to.?dos?, next, action items, priorities, follow.ups?, tomorrow, blockers"),
  "下一步|明日|明天",
);

/** It waits, but perhaps only for a build or for its next turn. */
export const WAITING = anyOf(
  words(`waiting (?:for|on), awaiting, awaits, warte* auf, ausstehend*, esperando, a la espera, pendiente de, aguardando,
    en attente, in attesa, жд[уёе]*, ожида*, đang chờ, chờ, menunggu, bekl*, czeka*, wacht op`),
  "等待|待ち|대기|기다",
);

const PERSON = anyOf(
  "(?<![\\w/])@\\p{L}",
  words(
    "your?, humans?, owner, operator, user, boss, founder, approv*, sign.off, freigabe, aprob*, aprova*, usu[aá]rio, пользовател*",
  ),
  "用户|用戶|主人|老板|老闆|你|您|人工|人类|人類|批准|审批|承認|승인",
);

/** A person, or what one gives. */
export const SOMEONE = anyOf(
  PERSON.source,
  words(`deci[sd]*, décis*, answers?, repl[yi]*, confirm*, reviews?, credentials, PRs?, pull requests?, antwort*, entscheidung,
    rückmeldung, respuesta, resposta, réponse, risposta, ответ*, решени*, подтвержд*, xác nhận, phản hồi, konfirmasi, onay*`),
  "手动|确认|確認|回复|回覆|指示|决定|決定|授权|返信|확인|답변",
);

/** It leaves no doubt that a person is awaited. */
const WAITS_FOR_A_PERSON = anyOf(
  `(?:${WAITING.source}).{0,20}(?:${PERSON.source}|review|决定)`,
  `(?:${PERSON.source}).{0,6}(?:待ち|대기|기다)`,
);

const NAME = "\\p{Lu}\\p{Ll}{2,}";
/** Whom it waits for: "awaiting Ana", "Ana's decision". A name is known by its capital. */
export const WHOM = new RegExp(
  `(?:(?:[Ww]aiting (?:for|on)|[Aa]waiting|awaits|[Bb]locked on|(?:reply|response|answer) from) |等待 ?)(${NAME})\\b(?! \\d)|(?<=[ (])(${NAME})(?:['’]s)? (?:action|decision|approval|input)\\b`,
  "u",
);

/** "Still needs Ana", or "Ana needs to sign in". */
export const NEEDS_SOMEONE =
  /(?:[Pp]ending|[Ss]kipped|[Bb]lock\w+|[Ss]till)\b.*\bneeds? \p{Lu}\p{Ll}+\b|\b\p{Lu}\p{Ll}+ (?:still )?(?:needs|has) to (?:add|approve|check|choose|confirm|decide|log|provide|re-?auth|review|run|set|sign)/u;

export function namesWhomItAwaits(text: string): boolean {
  const isHeld = WAITING.test(text) || STALLED.test(text);
  return WAITS_FOR_A_PERSON.test(text) || (isHeld && WHOM.test(text)) || NEEDS_SOMEONE.test(text);
}

export const UNTICKED = /^\s*(?:[-*+]|\d+[.)])?\s*(?:\[ \]|[☐⬜⏳])/u;
/** A mention, or a question. */
export const ADDRESS = /(?<![\w/])@\p{L}|[?？]/u;
