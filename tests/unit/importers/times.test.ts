import { expect, test } from "vitest";
import { readTime } from "@/lib/importers/table/times";

test.each([
  "2026-03-02T14:05:00Z",
  "2026-03-02T14:05Z",
  "2026-03-02t14:05:00.000123z",
  "2026-03-02 19:35:00+05:30",
  "2026-03-02 09:05:00 -0500",
  "2026-03-02 14:05:00+00",
  "2026-03-02 14:05:00 +0000 UTC",
  "20260302T140500Z",
  "Mon, 02 Mar 2026 14:05:00 GMT",
  "Mon Mar  2 15:05:00 CET 2026",
  "Mon Mar 02 2026 15:05:00 GMT+0100 (Central European Standard Time)",
  "1772460300",
  "1772460300000",
  "1772460300000000000",
])("%s is an instant", (text) => {
  expect(readTime(text, "day-first")).toBe("2026-03-02T14:05:00.000Z");
});

test.each([
  "2026-03-02T14:05:00",
  "2026/3/2 14:05",
  "02.03.2026 14:05",
  "2/3/26, 2:05 PM",
  "2/3/2026 2:05:00\u202fp.m.",
  "2-Mar-26 14:05",
  "Monday, March 2nd, 2026 at 2:05pm",
  "14:05 2 MARCH 2026",
  "46083.586806",
])("%s is left for the agent's zone", (text) => {
  expect(readTime(text, "day-first")).toBe("2026-03-02T14:05:00.000");
});

test.each([
  "",
  "soon",
  "0",
  "98",
  "14:05",
  "2026-02-30",
  "2026-03-02 25:00",
  "2026-03-02 14:05 IST",
  "1970-01-01",
  "March 2026",
])("%j is no time", (text) => {
  expect(readTime(text, "day-first")).toBeUndefined();
});
