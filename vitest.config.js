import { defineConfig } from "vitest/config";

// The tests that need Chromium run apart, with `npm run test:browser`.
export default defineConfig(({ mode }) => ({
  test: {
    include: [mode === "browser" ? "test/**/*.browser.js" : "test/**/*.test.js"],
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
}));
