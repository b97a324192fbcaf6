import { useEffect } from "react";

const TYPED_INTO = "textarea, input:not([type=checkbox], [type=radio], [type=file], [type=search])";

/** An uncontrolled field's default is what is stored. React keeps a controlled one's equal to its value. */
function isEdited(control: Element): boolean {
  if (!control.matches(TYPED_INTO)) return false;
  const { value, defaultValue } = control as HTMLInputElement;
  // A text area's value has only line feeds, whatever its default has.
  return value.trim() !== defaultValue.replace(/\r\n?/g, "\n").trim();
}

let submitting: HTMLFormElement | undefined;
const saved = new Set<HTMLFormElement>();

/** Lets a write that `handle` begins know its form. */
export function submit(form: HTMLFormElement, handle: () => void): void {
  submitting = form;
  try {
    handle();
  } finally {
    submitting = undefined;
  }
}

export function formBeingSubmitted(): HTMLFormElement | undefined {
  return submitting;
}

/** A form is reset only once the page has refreshed, but has nothing to lose from the moment that its write is stored. */
export async function countAsSaved(form: HTMLFormElement | undefined, refreshing: Promise<void>): Promise<void> {
  if (form) saved.add(form);
  await refreshing.finally(() => form && saved.delete(form));
}

/** Looks at each form in a dialog, and at each that is `guarded` or `unsaved`. */
function hasUnsavedWork(within: ParentNode): boolean {
  const forms = within.querySelectorAll<HTMLFormElement>("[role=dialog] form, form[data-guarded], form[data-unsaved]");
  return [...forms]
    .filter((form) => !saved.has(form))
    .some((form) => form.hasAttribute("data-unsaved") || [...form.elements].some(isEdited));
}

/** Asks first, if something there would be lost. */
export function mayLeave(within: ParentNode): boolean {
  return !hasUnsavedWork(within) || confirm("You have changes that are not saved. Discard them?");
}

/** Has the browser ask before a reload, or before the tab is closed. */
export function useUnloadWarning(isNeeded: () => boolean): void {
  useEffect(() => {
    const warn = (event: BeforeUnloadEvent): void => {
      if (isNeeded()) event.preventDefault();
    };
    addEventListener("beforeunload", warn);
    return () => removeEventListener("beforeunload", warn);
  }, [isNeeded]);
}

export function pageHasUnsavedWork(): boolean {
  return hasUnsavedWork(document);
}

/** Back and Forward within the app unload nothing. A browser without the Navigation API cannot be held back. */
export function useBackWarning(): void {
  useEffect(() => {
    const ask = (event: NavigateEvent): void => {
      if (event.navigationType === "traverse" && event.cancelable && !mayLeave(document)) event.preventDefault();
    };
    window.navigation?.addEventListener("navigate", ask);
    return () => window.navigation?.removeEventListener("navigate", ask);
  }, []);
}
