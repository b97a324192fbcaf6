import protobuf from "protobufjs";
import type { JsonObject } from "../json";

/** The fields that we read or write, numbered as in opentelemetry-proto. The decoder passes over the rest. */
const { root } = protobuf.parse(`
  syntax = "proto3";
  message Request { repeated ResourceSpans resource_spans = 1; }
  message ResourceSpans { Resource resource = 1; repeated ScopeSpans scope_spans = 2; }
  message Resource { repeated KeyValue attributes = 1; }
  message ScopeSpans { repeated Span spans = 2; }
  message Span {
    bytes trace_id = 1;
    bytes span_id = 2;
    string name = 5;
    fixed64 start_time_unix_nano = 7;
    fixed64 end_time_unix_nano = 8;
    repeated KeyValue attributes = 9;
    SpanStatus status = 15;
  }
  message SpanStatus { int32 code = 3; }
  message KeyValue { string key = 1; AnyValue value = 2; }
  message AnyValue { oneof value { string string_value = 1; bool bool_value = 2; int64 int_value = 3; } }

  message Response { PartialSuccess partial_success = 1; }
  message PartialSuccess { int64 rejected_spans = 1; string error_message = 2; }
  message Status { string message = 2; }
`);

/** An export request, in the shape that it has in JSON. Throws if the bytes are not one. */
export function decodeRequest(bytes: Uint8Array): JsonObject {
  const request = root.lookupType("Request");
  return request.toObject(request.decode(bytes), { longs: String });
}

export function encodeAnswer(message: "Response" | "Status", fields: JsonObject): Uint8Array {
  const type = root.lookupType(message);
  return type.encode(type.fromObject(fields)).finish();
}
