import * as z from "zod";

type JsonSchema = z.core.JSONSchema.BaseSchema;

const SHORTHANDS = [
  ["string", "1"],
  ["number", 1],
  ["boolean", true],
  ["array", ["x"]],
] as const;

/** The schema of what people write, for their editors. */
export function toJsonSchema(schema: z.ZodType, title: string): object {
  const generated = z.toJSONSchema(schema, {
    io: "input",
    target: "draft-7",
    unrepresentable: "any",
    override: ({ zodSchema, jsonSchema }) => {
      if (zodSchema._zod.def.type === "pipe") allowShorthands(zodSchema, jsonSchema);
    },
  });
  return { $schema: generated.$schema, title, ...generated };
}

/** A preprocessing step takes one item for a list, or text for an object. zod cannot see that, so each is tried. */
function allowShorthands(schema: z.core.$ZodType, json: JsonSchema): void {
  const { description, default: _, ...full } = json;
  const shorter: JsonSchema[] = [];
  if (json.type === "array" && typeof json.items === "object" && !Array.isArray(json.items))
    shorter.push(json.items);
  if (json.type === "object" || json.$ref) {
    for (const [type, value] of SHORTHANDS) if (z.safeParse(schema, value).success) shorter.push({ type });
  }
  if (shorter.length === 0) return;
  for (const key of Object.keys(full)) delete json[key];
  json.anyOf = [full, ...shorter];
}
