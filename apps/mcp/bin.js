#!/usr/bin/env node
// A package manager links this before the first build has made dist/.
import "./dist/main.js";
