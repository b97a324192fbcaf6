import { type ReactNode, useState } from "react";
import type { Price, Prices } from "@/lib/schema/usage/cost";
import { TOKEN_KINDS } from "@/lib/schema/usage/terms";
import { useAgentAction } from "../data/use-agent-action";
import { useAgentQuery } from "../data/use-agent-query";
import { Badge } from "../ui/badge";
import { Button } from "../ui/button";
import { Card } from "../ui/card";
import { Dialog } from "../ui/dialog";
import { Field, Input } from "../ui/field";
import { Form, type FormValues } from "../ui/form";
import { Item, ItemList } from "../ui/item-list";
import { Loaded } from "../ui/states";

const LABELS = { input: "Input", output: "Output", cacheRead: "Cache read", cacheWrite: "Cache write" };

type Model = Prices["models"][number];

function priceFrom(model: string, value: FormValues): Price {
  const [cacheRead = null, cacheWrite = null] = [value("cacheRead"), value("cacheWrite")].map((rate) =>
    rate ? Number(rate) : null,
  );
  return { model, input: Number(value("input")), output: Number(value("output")), cacheRead, cacheWrite };
}

function PriceDialog({
  model: { model, list },
  prices,
  onClose,
}: {
  model: Model;
  prices: Price[];
  onClose: () => void;
}): ReactNode {
  const save = useAgentAction("PUT /api/v1/agents/{agent}/prices", { done: "Saved, and every day was priced again." });
  const own = prices.find((price) => price.model === model);
  const replaceWith = (...replacement: Price[]): void =>
    save.edit(
      { body: { prices: [...prices.filter((price) => price !== own), ...replacement] } },
      { undo: { body: { prices } }, onDone: onClose },
    );
  return (
    <Dialog
      title={model}
      description="US dollars for a million tokens. A cache price that is left empty is that of input."
      onClose={onClose}
    >
      <Form className="grid grid-cols-2 gap-4" onSubmit={(value) => replaceWith(priceFrom(model, value))}>
        {TOKEN_KINDS.map((kind) => (
          <Field key={kind} label={LABELS[kind]}>
            <Input
              name={kind}
              type="number"
              min={0}
              step="any"
              required={kind === "input" || kind === "output"}
              defaultValue={(own ?? list)?.[kind] ?? ""}
            />
          </Field>
        ))}
        <div className="col-span-2 flex gap-2">
          <Button type="submit" tone="primary" disabled={save.isPending}>
            Save
          </Button>
          {own && <Button onClick={() => replaceWith()}>Remove my price</Button>}
        </div>
      </Form>
    </Dialog>
  );
}

function describe({ list, unpriced }: Model, own: Price | undefined): string {
  const price = own ?? list;
  if (!own && list?.input === 0 && list.output === 0) return "Free, or run on your own machine.";
  if (price) return `${own ? "Your price" : "List price"}: $${price.input} in and $${price.output} out`;
  return unpriced ? "Its tokens are left out of every cost." : "Its log gives the cost.";
}

export function PricesCard(): ReactNode {
  const query = useAgentQuery("GET /api/v1/agents/{agent}/prices");
  const [edited, setEdited] = useState<Model>();
  if (query.data?.models.length === 0) return null;
  return (
    <Card
      id="prices"
      title="Prices"
      intro="For a million tokens. A cost in the log comes first, then your price, then the list price."
    >
      <Loaded query={query}>
        {({ models, prices, table }) => (
          <>
            <ItemList>
              {models.map((model) => (
                <Item
                  key={model.model}
                  title={model.model}
                  detail={describe(
                    model,
                    prices.find((price) => price.model === model.model),
                  )}
                >
                  {model.unpriced && <Badge tone="wish">unpriced</Badge>}
                  <Button small aria-label={`Set price of ${model.model}`} onClick={() => setEdited(model)}>
                    Set price
                  </Button>
                </Item>
              ))}
            </ItemList>
            <p className="mt-2 text-xs text-muted">
              List prices are those of {table.date}. <code>mindpage refresh-prices</code> fetches the latest.
            </p>
            {edited && <PriceDialog model={edited} prices={prices} onClose={() => setEdited(undefined)} />}
          </>
        )}
      </Loaded>
    </Card>
  );
}
