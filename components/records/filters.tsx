import { Children, isValidElement, type ReactNode } from "react";
import { fieldNoun } from "@/lib/common/nouns";
import { type UrlState, useUrlState } from "../data/use-url-state";
import { PeriodPicker, periodChoice } from "../mind/period-picker";
import { Button, buttonClass } from "../ui/button";
import { type Choice, Select } from "../ui/field";
import { SearchInput } from "../ui/search-input";
import type { Phrase } from "./list-title";

const SHOWN: Choice[] = [
  { value: "excluded", label: "Set aside" },
  { value: "all", label: "Counted or not" },
];

/** As `useUrlState`, where any change goes back to the first page, and a period replaces `from` and `to`. */
export function useFilters(): [UrlState, (changes: UrlState) => void] {
  const [params, setUrl] = useUrlState();
  const setFilters = (changes: UrlState): void => {
    const ends = "period" in changes && { from: undefined, to: undefined };
    setUrl({ ...changes, ...ends, cursor: undefined }, { replace: "search" in changes });
  };
  return [params, setFilters];
}

export function wordChoices(words: readonly string[]): Choice[] {
  return words.map((word) => ({ value: word, label: word }));
}

export function fieldChoices(fields: readonly string[]): Choice[] {
  return fields.map((field) => ({ value: field, label: fieldNoun(field) }));
}

export function Filter({
  name,
  any,
  choices,
}: {
  name: string /** The label of no choice. */;
  any: string;
  choices: Choice[];
}): ReactNode {
  const [params, setFilters] = useFilters();
  return (
    <Select
      aria-label={`Filter: ${fieldNoun(name)}`}
      className="max-w-44 grow sm:grow-0"
      value={params[name] ?? ""}
      choices={[{ value: "", label: any }, ...choices]}
      onChange={(event) => setFilters({ [name]: event.target.value })}
    />
  );
}

/** `children` are its `Filter`s. Any other filter that a link set is a chip, which removes it. */
export function FilterBar({ phrases, children }: { phrases: Phrase[]; children: ReactNode }): ReactNode {
  const [{ search = "" }, setFilters] = useFilters();
  const named = Children.toArray(children).map((child) => isValidElement<{ name: string }>(child) && child.props.name);
  const chips = phrases.filter(({ name }) => ![...named, "search", "show", "period"].includes(name));
  return (
    <search className="mb-4 flex flex-wrap gap-2">
      <SearchInput
        label="Search"
        className="flex-1 basis-48"
        value={search}
        onChange={(text) => setFilters({ search: text })}
      />
      {children}
      {chips.map(({ name, text }) => (
        <Button
          key={name}
          className="max-w-full"
          title="Remove this filter"
          onClick={() => setFilters({ [name]: undefined })}
        >
          <span className="truncate first-letter:uppercase">{text}</span> ×
        </Button>
      ))}
      <Filter name="show" any="Counted" choices={SHOWN} />
    </search>
  );
}

/** The period picker and the download, for a list's page header. */
export function ListActions({ csv }: { csv: string }): ReactNode {
  const [{ period, from, to }, setFilters] = useFilters();
  const current = from || to ? { name: "", label: "Exact times" } : periodChoice(period);
  return (
    <>
      <a href={csv} download className={buttonClass()}>
        Download CSV
      </a>
      <PeriodPicker current={current} onPick={(name) => setFilters({ period: name })} />
    </>
  );
}
