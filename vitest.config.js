import { defineConfig } from "vitest/config";

// The tests that need Chromium or Vulkan run apart, with `npm run test:browser` and `npm run test:webgpu`.
export default defineConfig(({ mode }) => ({
  test: {
    include: [`test/**/*.${mode}.js`],
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
}));
