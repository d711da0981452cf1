import { COMPILED_SAMPLES } from "./compiled.js";
import { FORMAT_SAMPLES } from "./formats.js";
import { SCRIPT_SAMPLES } from "./scripts.js";

/** Each file's name and text. A «mark» gives the type, parents and name of the segment that holds its line. */
export const SAMPLES = Object.entries({ ...SCRIPT_SAMPLES, ...COMPILED_SAMPLES, ...FORMAT_SAMPLES });
