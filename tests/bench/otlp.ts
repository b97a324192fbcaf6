import { randomUUID } from "node:crypto";
import { ROOT_CONTEXT, trace } from "@opentelemetry/api";
import { ProtobufTraceSerializer } from "@opentelemetry/otlp-transformer";
import { BasicTracerProvider, InMemorySpanExporter, SimpleSpanProcessor } from "@opentelemetry/sdk-trace-base";
import { range } from "d3-array";
import { newAgentOn } from "../support/agent";
import { perSecond, show, timed, times } from "./measure";

const SPANS_PER_REQUEST = 500;

/** Protobuf requests as the official SDK writes them. A trace is one agent run, and its tool calls. */
async function requestsOf(requestCount, spansPerTrace) {
  const exporter = new InMemorySpanExporter();
  const provider = new BasicTracerProvider({ spanProcessors: [new SimpleSpanProcessor(exporter)] });
  const tracer = provider.getTracer("bench");
  for (const _ of range((requestCount * SPANS_PER_REQUEST) / spansPerTrace)) {
    const run = tracer.startSpan("run", {
      attributes: { "gen_ai.operation.name": "invoke_agent", "gen_ai.conversation.id": randomUUID() },
    });
    for (const call of range(spansPerTrace - 1)) {
      const attributes = { "gen_ai.operation.name": "execute_tool", "gen_ai.tool.name": `tool-${call}` };
      tracer.startSpan("call", { attributes }, trace.setSpan(ROOT_CONTEXT, run)).end();
    }
    run.end();
  }
  await provider.forceFlush();
  const spans = exporter.getFinishedSpans();
  return range(0, spans.length, SPANS_PER_REQUEST).map((start) =>
    ProtobufTraceSerializer.serializeRequest(spans.slice(start, start + SPANS_PER_REQUEST)),
  );
}

async function post(url, headers, body) {
  const response = await fetch(url, { method: "POST", headers, body });
  if (!response.ok) throw new Error(`${url} answered ${response.status}: ${await response.text()}`);
  return response.text();
}

/** Milliseconds per span, from the first request until `countTraces` sees them all. The first request only warms up. */
async function costPerSpan({ url, headers, countTraces }, requestCount, spansPerTrace) {
  const [warmUp, ...requests] = await requestsOf(requestCount + 1, spansPerTrace);
  const send = (body) => post(`${url}/v1/traces`, { ...headers, "content-type": "application/x-protobuf" }, body);
  await send(warmUp);
  const elapsed = await timed(async () => {
    for (const body of requests) await send(body);
    while ((await countTraces()) < ((requestCount + 1) * SPANS_PER_REQUEST) / spansPerTrace);
  });
  return elapsed / (requestCount * SPANS_PER_REQUEST);
}

async function ours(server) {
  const agent = await newAgentOn(server.request);
  const { key } = await agent.call("POST …/keys", { body: {} });
  return {
    url: server.url,
    headers: { authorization: `Bearer ${key}` },
    countTraces: async () => (await agent.mind()).sessions.total,
  };
}

async function mlflow(url) {
  const call = async (path, body) =>
    JSON.parse(await post(url + path, { "content-type": "application/json" }, JSON.stringify(body)));
  const { experiment_id } = await call("/api/2.0/mlflow/experiments/create", { name: randomUUID() });
  const count = {
    experiment_ids: [experiment_id],
    view_type: "TRACES",
    metric_name: "trace_count",
    aggregations: [{ aggregation_type: "COUNT" }],
  };
  const countTraces = async () => (await call("/api/3.0/mlflow/traces/metrics", count)).data_points[0].values.COUNT;
  return { url, headers: { "x-mlflow-experiment-id": experiment_id }, countTraces };
}

export async function benchOtlp(server, mlflowUrl) {
  for (const spansPerTrace of [1, 10]) {
    const cost = await costPerSpan(await ours(server), 20, spansPerTrace);
    const peer = mlflowUrl && (await costPerSpan(await mlflow(mlflowUrl), 2, spansPerTrace));
    show(
      `OTLP spans until queryable, ${spansPerTrace} to a trace`,
      perSecond(1, cost) + (peer ? `; ${times(peer / cost)} MLflow's ${perSecond(1, peer)}` : ""),
    );
  }
}
