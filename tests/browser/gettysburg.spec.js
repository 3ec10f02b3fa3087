// The first morning of Gettysburg, as a booklet gives it. The ratings and times are illustrative.
import { expect, importRoster, newGame, roster, take, test } from "./support/app.js";

const line = (page, name) => page.getByRole("list", { name: "Morning report" }).getByRole("listitem").filter({ hasText: name });

async function passTo(player, side) {
  await player.tap("End turn");
  await take(player, side);
}

test("six turns of Gettysburg's first morning", async ({ player, page }) => {
  test.slow();
  await newGame(player, { "Who uses this phone": "Both sides" }, { "First turn": "8:30" });
  await take(player, "Confederate");
  await importRoster(player, roster("first-morning"));
  await player.tab("Turn");

  await test.step("8:30: Heth attacks ahead of Hill, Reynolds acts for Meade, and Buford gives a goal", async () => {
    await expect(line(page, "3 Corps · Hill 1")).toContainText("#1 Attacking: Take the town · Heth ahead of the HQ");
    await player.sees("Lee 1, due 13:30");
    await expect(page.locator(".error, .banner.bad")).toHaveCount(0);
    await expect(player.button("Write order")).toHaveCount(0);
    await player.tap("Hill is under fire");
    await player.doesNotSee("Due now");
    await passTo(player, "Union");

    await expect(line(page, "1 Corps · Reynolds 4")).toContainText("No orders");
    await player.tap("Acting commander", "Reynolds 4", "Back");
    await player.sees("Reynolds 4, acting", "Points 16 of 16");
    await player.writeOrder({ to: "Devin", distance: 10, text: "Watch the north" });
    await player.reads({ value: 6 });
    await expect(player.button("Howard 1")).toHaveCount(0);
    await player.tap("Send order", "Initiative", "Buford 4", "A goal", "Gamble");
    await player.type("Text (optional)", "Hold McPherson Ridge");
    await player.choose("Initiative roll", "6");
    await player.follow("Reminders");
    await player.type("Text", "A 2 makes him a loose cannon");
    await player.tap("At a roll", "Devin", "Acceptance", "Add reminder");
    await player.type("Text", "Hancock is on his way");
    await player.tap("After some turns", "More: Turns from now", "Add reminder", "Back");
    await passTo(player, "Confederate");
  });

  await test.step("9:00: the fire of 8:30 is checked, and a failed try is one tap and the dice", async () => {
    await player.reads({ needed: 3 });
    await player.choose("Hill's divisions: attack stoppage", "5");
    await player.tap("Hill is under fire");
    await player.follow("3 Corps · Hill 1");
    expect(await player.countTaps(() => player.tap("Heth is wrecked"))).toBe(1);
    await player.tap("Back");
    await expect(line(page, "Hill 1")).toContainText("1 of 1 wrecked");
    await player.tab("Army");
    await player.follow("Heth 2");
    await player.tap("Leader lost");
    await player.type("Replacement", "Pettigrew");
    await player.choose("Replacement's rating", "1");
    await player.tap("Fill the post", "Back");
    await player.tab("Turn");
    await passTo(player, "Union");

    await expect(line(page, "Buford 4")).toContainText("Initiative: Gamble: Hold McPherson Ridge, 9+");
    const taps = await player.countTaps(async () => {
      await player.tap("Try again: Buford");
      await player.choose("Initiative roll", "9");
    });
    expect(taps).toBe(2);
    await player.sees("A 2 makes him a loose cannon");
    await player.choose("#1 Devin: acceptance", "5");
    await expect(line(page, "#2 Hold McPherson Ridge")).toContainText("Gamble");
    await expect(line(page, "#1 Watch the north")).toContainText("Devin");
    await player.doesNotSee(/Try again|Hancock/);
    await passTo(player, "Confederate");
  });

  await test.step("9:30: the wrecked division needs 11 and stops, and Reynolds falls", async () => {
    await player.reads({ needed: 11 });
    await player.choose("Hill's divisions: attack stoppage", "10");
    await player.sees("That stops only Pettigrew");
    await expect(line(page, "Hill 1")).toContainText("#1 Attacking");
    await passTo(player, "Union");

    await player.sees("Hancock is on his way");
    await player.tap("Done: At 9:30");
    const taps = await player.countTaps(async () => {
      await player.follow("1 Corps · Reynolds 4");
      await player.tap("Leader lost");
      await player.choose("Who takes 1 Corps", "Doubleday 3");
      await player.choose("Replacement's rating", "1");
      await player.choose("Who acts for the army now", "Doubleday 3");
      await player.tap("Fill the post");
    });
    expect(taps).toBeLessThanOrEqual(6);
    await player.tap("Back");
    await player.sees("Doubleday 3, acting", "1 Corps · Doubleday 3");
    await player.follow("11 Corps · Howard 1");
    await player.follow("Arrival");
    await player.tap("Its leader is senior, and takes over as acting commander", "Set arrival", "Back");
    await passTo(player, "Confederate");
  });

  await test.step("10:00 and 10:30: Howard is put off, then enters in one tap and takes over", async () => {
    await passTo(player, "Union");
    await player.sees("10:00 Howard enters at F");
    await player.tap("End turn");
    await player.sees("Howard is due, and must enter first");
    await player.tap("Correct", "Its game lets you put it off", "Set arrival", "Put off: Howard");
    await player.follow("Where we stopped");
    await player.type("Note", "Lunch. Howard comes next.");
    await player.tap("Leave the note");
    await passTo(player, "Confederate");
    await player.doesNotSee(/Lunch|Howard/);
    await player.tap("End turn");
    await player.reload();
    await take(player, "Union");

    await player.sees("Where we stopped, at 10:00", "Lunch. Howard comes next.");
    expect(await player.countTaps(() => player.tap("Enter: Howard"))).toBe(1);
    await player.sees("Howard 1, acting", "Points 12 of 12");
    await expect(line(page, "11 Corps")).toContainText("#3 March to Cemetery Hill");
    await player.tab("Army");
    await expect(page.getByRole("listitem").filter({ hasText: "Barlow" })).not.toContainText("off the map");
    await player.tab("Turn");
    await passTo(player, "Confederate");
  });

  await test.step("11:00: Ewell enters, Early rolls to, and a bare roll keeps the attack", async () => {
    await player.isAt("11:00 · Command");
    expect(await player.countTaps(() => player.tap("Enter: Ewell"))).toBe(1);
    await player.choose("Early: arrives on 8+", "8");
    await player.tap("Enter: Early");
    await player.follow("2 Corps · Ewell 1");
    await player.tap("Initiative");
    await expect(player.button("Attack")).toHaveAttribute("aria-pressed", "true");
    await player.tap("A bare roll");
    await player.choose("Initiative roll", "12");
    await player.tap("Back");
    await expect(line(page, "Ewell 1")).toContainText("#2 Attacking: Take Oak Hill");
    await expect(player.button("Ewell is under fire")).toBeVisible();
  });
});

test("an army of eight corps fits on one screen, and a wing says why it is not checked", async ({ player, page }) => {
  await newGame(player);
  const corps = ["Reynolds", "Hancock", "Sickles", "Sykes", "Sedgwick", "Howard", "Slocum"].map((name, place) => `${place + 1} Corps,corps,${name},2`);
  await importRoster(player, ["command,level,leader,rating", "Potomac,army,Meade,3", ...corps, "Left,wing,Pleasonton,2"].join("\n"));
  await player.tab("Turn");
  await expect(line(page, "Pleasonton 2")).toBeInViewport({ ratio: 1 });
  await player.visit("record-order");
  await player.tap("Pleasonton 2", "Attack", "Record order");
  await expect(line(page, "Pleasonton 2")).toContainText("A wing checks for stoppage only where its game says so");
});

test("a corps is given its arrival by hand, and two divisions ahead of it need their senior named", async ({ player, page }) => {
  await newGame(player);
  await importRoster(player, "command,level,parent,leader,rating\n3 Corps,corps,,Hill,1\nH,division,3 Corps,Heth,0\nP,division,3 Corps,Pender,3\nA,division,3 Corps,Anderson,2");
  await player.follow("Hill 1");
  await player.follow("Arrival");
  await player.tap("11:00", "Attack", "Heth arrives with it", "Pender arrives with it", "Set arrival", "Back");
  await player.tab("Turn");
  await player.tap("Hill was fired on last turn");
  await expect(player.group("Hill's divisions: attack stoppage")).toHaveCount(0);
  await player.choose("Senior leader", "Heth 0");
  await player.reads({ needed: 4 });
  await player.choose("Hill's divisions: attack stoppage", "4");
  await expect(line(page, "Hill 1")).toContainText("due 11:00");
});
