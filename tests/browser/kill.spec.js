import { expect, test } from "./support/app.js";
import { soak } from "./support/soak.js";

// scripts/soak asks for many more.
const KILLS = Number(process.env.KILLS ?? 4);

test(`killing the browser ${KILLS} times loses no tap that was shown as done, and leaves no half of one`, async ({ host }) => {
  const taps = await soak(host.url, KILLS);
  console.log(`${taps} taps came through ${KILLS} kills.`);
  expect(taps).toBeGreaterThan(0);
});
