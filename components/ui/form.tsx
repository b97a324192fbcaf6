"use client";

import type { ComponentProps, ReactNode } from "react";
import { submit } from "./unsaved";

/** Reads a named control of a submitted form, trimmed. */
export type FormValues = (name: string) => string;

type Props = Omit<ComponentProps<"form">, "onSubmit"> & {
  onSubmit: (value: FormValues, form: HTMLFormElement) => void;
  /** Warns before leaving while a field differs from its default. A form in a dialog always does. */
  guarded?: boolean;
  /** The same warning, for a form that keeps its own draft. */
  unsaved?: boolean;
};

function valuesOf(form: HTMLFormElement): FormValues {
  const data = new FormData(form);
  return (name) => String(data.get(name) ?? "").trim();
}

/** The browser takes spaces for an answer to a required field, but values are trimmed. */
function emptyBlankFields(form: HTMLFormElement): void {
  for (const field of form.querySelectorAll<HTMLInputElement>("input:required, textarea:required"))
    if (field.value.trim() === "") field.value = "";
}

export function Form({ onSubmit, guarded, unsaved, ...props }: Props): ReactNode {
  return (
    <form
      {...props}
      data-guarded={guarded || undefined}
      data-unsaved={unsaved || undefined}
      onSubmit={(event) => {
        event.preventDefault();
        const form = event.currentTarget;
        emptyBlankFields(form);
        if (form.reportValidity()) submit(form, () => onSubmit(valuesOf(form), form));
      }}
    />
  );
}
