export const SEGMENT_TYPES = [
  "method",
  "initializer",
  "deinitializer",
  "interface",
  "extension",
  "properties",
  "constants",
  "imports",
  "pragma",
  "test",
  "other",
] as const;
export type SegmentType = (typeof SEGMENT_TYPES)[number];
