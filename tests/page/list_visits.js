import assert from "node:assert/strict";
import { choices, facts, middleOf, names, noticed, openName, pasted, pick, press } from "./driving.js";

/** @type {import("./driving.js").Visits} */
export const listVisits = {
  async totals(page) {
    assert.deepEqual(await page.locator("#totals span").allTextContents(), [
      "4 errors",
      "1 note",
      "6 accepted",
      "1,234 rows checked",
      "3 unchecked",
    ]);
    assert.equal(await page.innerText("#scope"), "Narrowed to: zone <b>; errors only");
    assert(await page.isVisible("text=Synthetic demo world"));
    assert.match(
      (await page.getAttribute("meta[http-equiv]", "content")) ?? "",
      /^default-src 'none'; img-src data:;/,
    );
  },

  async filters(page) {
    assert(await page.isHidden("#synthetic"));
    assert(await page.isHidden("#scope"));
    assert(await middleOf(page, "note-mark"));
    await page.selectOption("#severity", "error");
    assert.deepEqual(await names(page), ["Wolf", "Chair", "Raptor", "Stray"]);
    assert.equal(await middleOf(page, "note-mark"), null);
    await page.selectOption("#rule", "under-ground");
    assert.deepEqual(await names(page), ["Wolf", "Chair", "Raptor"]);
    await page.selectOption("#table", "creature");
    assert.deepEqual(await names(page), ["Wolf", "Raptor"]);
    await page.selectOption("#map", "1");
    assert.deepEqual(await names(page), ["Raptor"]);
    assert.equal(await page.getAttribute("#chart img", "alt"), "Map 1");
    assert.equal(await page.innerText("#count"), "1 of 5 findings");
    await page.click("#clear");
    await page.fill("#text", "sql:103 CHAIR");
    assert.deepEqual(await names(page), ["Chair"]);
  },

  async markup(page) {
    assert.deepEqual(
      (await names(page)).filter((name) => name.includes("<")),
      ["</script><b>", "<!--<script>{{data}}\\xFF"],
    );
    await pick(page, "</script><b>");
    assert.equal(await page.innerText("#detail-name"), "</script><b>");
    await page.hover("#chart");
    assert.match(await page.innerText("#cursor"), /<\/script><b>$/);
    await page.selectOption("#group", "zone");
    assert.equal((await facts(page, "facts")).Zone, "<b>zone");
    await page.click("#unchecked-tab");
    await page.click("#unchecked-list .row");
    assert.equal((await facts(page, "unchecked-facts")).Reason, "<b>reason");
    assert.equal(await page.locator("b").count(), 0);
  },

  async crowd(page) {
    assert.equal(await page.innerText("#count"), "20,000 findings");
    assert(await middleOf(page, "error-mark"));
    await page.press("#list", "End");
    assert.equal((await names(page)).at(-1), "Kobold20000");
    assert((await page.locator("*").count()) < 500);
    await page.fill("#text", "kobold1999");
    // 1999, and 19990 to 19999.
    assert.equal(await page.innerText("#count"), "11 of 20,000 findings");
    assert.equal((await names(page))[0], "Kobold1999");
  },

  async counts(page) {
    assert.deepEqual(await choices(page, "table"), ["creature · 4", "gameobject · 1"]);
    await page.selectOption("#rule", "under-ground");
    assert.deepEqual(await choices(page, "table"), ["creature · 2", "gameobject · 1"]);
    assert.deepEqual(await choices(page, "severity"), ["error · 3"]);
    await page.selectOption("#map", "0");
    assert.deepEqual(await choices(page, "rule"), ["in-air · 1", "off-map · 1", "under-ground · 2"]);
    await page.fill("#text", "chair");
    assert.deepEqual(await choices(page, "map"), ["Map 0 · 1"]);
  },

  async ids(page) {
    for (const [search, found] of Object.entries({
      1: ["Wolf"],
      2: ["Chair", "Boar"],
      29: ["Raptor"],
      "guid:2": ["Boar"],
      "guid 2": ["Boar"],
      "ID = 2": ["Boar"],
      "entry:2": ["Chair"],
      "entry 299": ["Wolf", "Stray"],
      "stray 299": ["Stray"],
      "creature guid 5 entry:299": ["Stray"],
      "entry:9": [],
    })) {
      await page.fill("#text", search);
      assert.deepEqual(await names(page), found, search);
    }
  },

  async order(page) {
    const headings = () => page.locator(".group").allInnerTexts();
    assert.deepEqual(await names(page), ["Wolf", "Chair", "Raptor", "Stray", "Boar"]);
    await page.selectOption("#sort", "name");
    assert.deepEqual(await names(page), ["Chair", "Raptor", "Stray", "Wolf", "Boar"]);
    await page.selectOption("#sort", "distance");
    assert.deepEqual((await names(page)).slice(0, 3), ["Raptor", "Chair", "Wolf"]);
    await page.selectOption("#group", "zone");
    assert.deepEqual(await names(page), ["Chair", "Wolf", "Boar", "Raptor", "Stray"]);
    assert.deepEqual((await headings()).slice(0, 2), [
      "Greenwood\n2 errors, 1 note",
      "Map 1\n1 error, 0 notes",
    ]);
    await page.selectOption("#group", "cluster");
    assert.deepEqual(await headings(), [
      "Cluster 1, Mill\n1 error, 1 note",
      "In no cluster\n3 errors, 0 notes",
    ]);
    assert.deepEqual((await names(page)).slice(0, 2), ["Wolf", "Boar"]);
  },

  async copying(page) {
    await pick(page, "Wolf");
    assert.equal(await page.innerText("#source"), "sql/spawns.sql:101");
    await page.click("#copy-go");
    await noticed(page, "Copied the .go command");
    assert.match(await pasted(page), /^\.go xyz -100(\.0+)? -200(\.0+)? 7(\.0+)? 0$/);

    await page.evaluate(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
    await page.click("#copy-fix");
    await noticed(page, "Copied the fix");
    assert.match(
      await pasted(page),
      /^UPDATE `creature` SET `position_z` = 10\.000 WHERE `guid` = 1 AND .*;$/,
    );
    await press(page, "ArrowDown");
    assert.equal(await openName(page), "Chair", "the arrow keys work after Copy");
  },

  async noFix(page) {
    assert.deepEqual((await page.locator(".badge").allTextContents()).slice(0, 3), [
      "has a fix",
      "no fix",
      "has a fix",
    ]);
    await press(page, "ArrowDown", "f");
    await noticed(page, "Copied the fix");
    await press(page, "ArrowDown", "f");
    await noticed(page, "No fix for gameobject guid 3: several floors are about as near");
    assert.equal(await pasted(page), "-- No fix for gameobject guid 3: several floors are about as near");
    assert.equal(await page.innerText("#no-fix"), "No fix: several floors are about as near.");
    assert(await page.isHidden("#copy-fix"));
  },

  async keyboard(page) {
    await page.keyboard.type("/under");
    await press(page, "Enter", "ArrowDown");
    assert.equal(await openName(page), "Chair");
    await press(page, "Escape");
    assert(await page.isHidden("#detail"));
    await press(page, "Enter");
    assert.equal(await openName(page), "Chair");
    await press(page, "Escape", "ArrowDown");
    assert.equal(await openName(page), "Raptor", "the list kept its place");
    await press(page, "g");
    await noticed(page, "Copied");
    assert.match(await pasted(page), /^\.go xyz -50.* 1$/);
  },

  async address(page) {
    const [file] = page.url().split("#");
    await page.fill("#text", "is misplaced");
    await page.selectOption("#table", "creature");
    await page.selectOption("#sort", "name");
    await pick(page, "Raptor");
    await page.waitForURL(/finding=creature\.guid\.4\.under-ground/);
    const sent = page.url();
    await page.goto("about:blank");
    await page.goto(sent);
    assert.deepEqual(await names(page), ["Raptor", "Stray", "Wolf", "Boar"]);
    assert.equal(await page.inputValue("#text"), "is misplaced");
    assert.equal(await openName(page), "Raptor");

    await page.goto(`${file}#state=accept&finding=gameobject.guid.3.under-ground`);
    await page.waitForSelector("#detail-name:text('Chair')");
    const remark = page.locator("#address-remark");
    assert.match(await remark.innerText(), /filters would hide its finding/);

    await page.goto(`${file}#rule=in-air`);
    await remark.waitFor({ state: "hidden" });
    await page.goto(
      `${file}#sort=constructor&rule=x&zone=x&rul=in-air&tab=x&finding=creature.guid.99.in-air`,
    );
    assert.equal(
      await remark.filter({ visible: true }).innerText(),
      'This page has no sort "constructor" and no rule "x" and no zone "x" and no rul "in-air" and no tab "x" ' +
        'and no finding "creature.guid.99.in-air", so that part of the address is ignored.',
    );
    assert(await page.isHidden("#detail"));
    assert.equal((await names(page)).length, 5);
    await press(page, "End");
    assert(await remark.isVisible(), "the remark lasts while the list is wider than the address asked");
    await page.goBack();
    await remark.waitFor({ state: "hidden" });
    assert.deepEqual(await names(page), ["Boar"]);
  },

  async unchecked(page) {
    const rows = () => page.locator("#unchecked-list .name").allTextContents();
    await page.click("#unchecked-tab");
    assert.deepEqual(await rows(), ["creature guid 7", "creature guid 70", "gameobject guid 8"]);
    await page.keyboard.type("/7");
    assert.deepEqual(await rows(), ["creature guid 7"]);
    await page.fill("#unchecked-text", "");
    await page.selectOption("#unchecked-reason", "no tile");
    assert.deepEqual(await choices(page, "unchecked-table"), ["creature · 1", "gameobject · 1"]);
    await page.selectOption("#unchecked-table", "gameobject");
    await page.waitForURL(/table=gameobject/);
    await page.reload();
    assert.deepEqual(await rows(), ["gameobject guid 8"]);
    await press(page, "ArrowDown");
    assert.deepEqual(await facts(page, "unchecked-facts"), {
      Reason: "no tile",
      "Not judged by": "in-air",
      Source: "b.sql:3",
    });
  },
};
