import { z } from "zod";
import { LIMITS } from "./limits.ts";
import * as schemas from "./schemas.ts";

const COMPONENTS = {
  ParaphraseRequest: schemas.oneRequest,
  ParaphraseManyRequest: schemas.manyRequest,
  AlternativesRequest: schemas.alternativesRequest,
  Result: schemas.oneResponse,
  Results: schemas.manyResponse,
  Alternatives: schemas.alternativesResponse,
  Health: schemas.healthResponse,
  Error: schemas.errorResponse,
};
type Name = keyof typeof COMPONENTS;

function json(...names: Name[]) {
  const refs = names.map((name) => ({ $ref: `#/components/schemas/${name}` }));
  return { content: { "application/json": { schema: refs.length === 1 ? refs[0] : { oneOf: refs } } } };
}

const failure = (description: string) => ({ description, ...json("Error") });
const retryable = (description: string) => ({
  ...failure(description),
  headers: { "Retry-After": { description: "Seconds to wait.", schema: { type: "integer" } } },
});
const FORBIDDEN = failure("The Host or Origin header is not this machine's.");
const UNAVAILABLE = retryable("The model is not running, or the server is stopping.");

const post = (operationId: string, summary: string, requests: Name[], responses: Name[]) => ({
  post: {
    operationId,
    summary,
    security: [{}, { token: [] }],
    requestBody: { required: true, ...json(...requests) },
    responses: {
      200: { description: "Done.", ...json(...responses) },
      400: failure("A mistake in the request."),
      401: failure("The server has a token, and the request lacks it."),
      403: FORBIDDEN,
      413: failure(`The body is over ${LIMITS.bodyBytes} bytes.`),
      429: retryable("The queue is full."),
      500: failure("A fault in Parakeep."),
      503: UNAVAILABLE,
    },
  },
});

function componentOf(schema: z.ZodType) {
  // As inputs, responses stay open to the fields of later releases.
  const { $schema: _, ...component } = z.toJSONSchema(schema, { io: "input" });
  return component;
}

/** The API, from the schemas that check its requests. */
export const openApi = () => ({
  openapi: "3.1.0",
  info: { title: "Parakeep", version: "1", description: "A paraphraser that does what you tell it, word by word." },
  paths: {
    "/v1/paraphrase": post(
      "paraphrase",
      "Paraphrase one text, or several",
      ["ParaphraseRequest", "ParaphraseManyRequest"],
      ["Result", "Results"],
    ),
    "/v1/alternatives": post("alternatives", "List substitutes for a word", ["AlternativesRequest"], ["Alternatives"]),
    "/healthz": {
      get: {
        operationId: "health",
        summary: "Tell whether the model is ready",
        responses: { 200: { description: "Ready.", ...json("Health") }, 403: FORBIDDEN, 503: UNAVAILABLE },
      },
    },
  },
  components: {
    schemas: Object.fromEntries(Object.entries(COMPONENTS).map(([name, schema]) => [name, componentOf(schema)])),
    securitySchemes: { token: { type: "http", scheme: "bearer", description: "The server's PARAKEEP_TOKEN, if set." } },
  },
});
