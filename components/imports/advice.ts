/** The control on this page that does what each flag of the command does. */
const CONTROLS = new Map([
  ["--encoding", "Choose its encoding under Reading."],
  ["--day-one", "Give the date of day 1 under Reading."],
  ["--date-order", "Choose the order of dates below."],
  ["--decimal", "Choose the decimal mark under Columns."],
  ["--map", "If there is such a column, choose it under Columns."],
  ["--as", "Choose what the rows are under Columns."],
  ["--format", "To read it as a table all the same, say in the plan what it holds."],
  ["--take", "To add those, take it as Sessions in the plan."],
]);

/** The readers advise the command's user. A sentence that names a flag gives way to one that names its control. */
export function forBrowser(message: string): string {
  return message
    .split(/(?<=[.?]) (?=[A-Z-])/)
    .map((sentence) => CONTROLS.get(/(?<=^| )--[a-z-]+/.exec(sentence)?.[0] ?? "") ?? sentence)
    .join(" ");
}
