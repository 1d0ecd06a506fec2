// The Print button above a sheet.

import { onTap } from "../dom.js";

onTap("#print", () => print());
