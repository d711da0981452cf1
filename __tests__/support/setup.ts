import { afterAll } from "@jest/globals";
import { removeTemporaryFolders } from "./repository.js";

afterAll(removeTemporaryFolders);
