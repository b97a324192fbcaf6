import type { ComponentProps, ReactNode } from "react";

/** Reads a named control of a submitted form, trimmed. */
export type FormValues = (name: string) => string;

type Props = Omit<ComponentProps<"form">, "onSubmit"> & {
  onSubmit: (value: FormValues, form: HTMLFormElement) => void;
};

function valuesOf(form: HTMLFormElement): FormValues {
  const data = new FormData(form);
  return (name) => String(data.get(name) ?? "").trim();
}

export function Form({ onSubmit, ...props }: Props): ReactNode {
  return (
    <form
      {...props}
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit(valuesOf(event.currentTarget), event.currentTarget);
      }}
    />
  );
}
