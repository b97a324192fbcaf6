// @module-tag long

import { expect, test } from "vitest";
import { alarmsOfYear, HEALTHY } from "../../support/healthy-year";

test.each(Object.entries(HEALTHY))("%s needs nobody, looked at daily for a year", (_, dayOf) => {
  expect(alarmsOfYear(dayOf, 0.5)).toEqual([]);
});
