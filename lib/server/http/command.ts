/** How the operator runs the command line: npm names the script when the server was started from a checkout. */
export function commandName(): string {
  return process.env.npm_package_name === "mindpage" ? "npm run -s mindpage --" : "mindpage";
}
