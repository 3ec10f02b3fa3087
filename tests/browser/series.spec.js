// Series rule 10.6, defensive orders and the distortion lock.
import { expect, test } from "./support/app.js";

async function started(player, ...options) {
  await player.open("#/order-log");
  await player.choose("Army commander's rating", "3");
  await player.choose("Subordinate's rating", "2");
  await player.tap(/^Options/, ...options, "Start game");
}

const allowed = (player) => player.group("He may issue").locator(".permit:not(.barred)");

test("the HQ moves on an accepted order, and issues again after a whole turn in its hex", async ({ player }) => {
  await started(player, "Series rule 10.6");
  await expect(allowed(player)).toHaveText(["Aides", "Conference"]);
  await player.tap("Move order");
  await player.type("To hex", "A12.07");
  await player.tap("Send order", "5");
  await player.sees("The HQ travels to A12.07");
  await player.tap("HQ arrives", "End turn");
  await expect(allowed(player)).toHaveCount(0);
  await player.tap("End turn");
  await expect(allowed(player)).toHaveText(["Aides", "Conference"]);
});

test("the commander holds a conference, rides out, and speaks once", async ({ player }) => {
  await started(player, "Series rule 10.6");
  await player.tap("Conference", /^First corps/, "Hold conference", "5", "Ride out", "End turn");
  await expect(allowed(player)).toHaveText(["In person"]);
  await player.tap("Write order", "Send order", "2", "End turn", "Write order");
  await player.sees("He has given his one order in person");
});

test("a command with no order takes the bonus, and a distorted order locks it", async ({ player }) => {
  await started(player, "Defensive orders", "Distortion lock");
  await player.tap("Write order", "In person", "Defend");
  await player.sees("no order, out of combat");
  await player.tap("Send order", "2");
  await player.sees("Locked");
  await player.tap("End turn");
  await player.choose("First corps is locked: needs a 6", "6");
  await player.doesNotSee("Locked");
});

test("a command that is attacked for two turns with no order is offered its retreat", async ({ player }) => {
  await started(player, "Defensive orders");
  await player.tap("Attacked last turn: First corps", "End turn", "Attacked last turn: First corps", "Emergency retreat");
  await player.doesNotSee("attacked for two turns");
});
