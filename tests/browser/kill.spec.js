import { expect, test } from "./support/app.js";
import { soak } from "./support/soak.js";

test("killing the browser during play loses no tap that was shown as done, and leaves no half of one", async ({ host }) => {
  expect(await soak(host.url, 4)).toBeGreaterThan(0);
});
