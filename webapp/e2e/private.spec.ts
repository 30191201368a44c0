import { expectAccessible } from "./support/axe.ts";
import { runExample } from "./support/playground.ts";
import { expect, test } from "./support/test.ts";
import { password } from "./support/visitor.ts";

test("a first private start makes a host, who invites people and looks after them", async ({
  ada,
  bob,
  newVisitor,
  ownServer,
}, { project }) => {
  const cy = await newVisitor();
  const server = await ownServer([ada, bob, cy], "/club");
  await server.stop();
  server.flags = ["--private"];
  await server.start();
  const dialog = ada.page.getByRole("dialog");

  await test.step("a stranger is told that the server is private", async () => {
    await bob.open("/scores");
    await expect(bob.heading("This Parlor is private")).toBeVisible();
  });

  await test.step("the printed link makes a host", async () => {
    await expect.poll(() => server.printed).toContain("/join#");
    await ada.page.goto(server.printed.match(/http\S+#\S+/)?.[0] ?? "");
    await ada.page.getByLabel("Username").fill("ada");
    await ada.page.getByLabel("Password").fill(password);
    await ada.press("Create account");
    await expect(ada.heading("Host’s page")).toBeVisible();
  });

  await test.step("an invitation for one lets in one, and a look at it uses nothing", async () => {
    await ada.page.getByLabel("How many people?").fill("1");
    await ada.press("Make an invitation");
    const link = await dialog.getByLabel("Link", { exact: true }).inputValue();
    await ada.confirm("Close");
    await expectAccessible(ada.page, "host-invitations", project.name);
    await Promise.all([cy.page.goto(link), bob.page.goto(link)]);
    await bob.page.getByLabel("Your name (optional)").fill("Rude");
    await bob.press("Come in");
    await expect(bob.link("Rude, your account")).toBeVisible();
    await cy.press("Come in");
    await expect(cy.page.getByText("This invitation no longer works.")).toBeVisible();
  });

  await test.step("a member’s link takes a friend to the board in one tap", async () => {
    await cy.open(`/play/${await bob.create({ kind: "HANGMAN", hangman: { phrase: "cat" } })}`);
    await expect(cy.heading("You’re invited to a game")).toBeVisible();
    await expectAccessible(cy.page, "doorstep", project.name);
    await cy.press("Take the seat");
    await cy.press("A");
    await expect(cy.announcements).toContainText("A");
  });

  await test.step("the playground acts as the member, and its Guest example does not sign them out", async () => {
    await cy.page.setViewportSize({ width: 1280, height: 800 });
    await cy.open("/playground");
    await runExample(cy.page, "Guest");
    await expect(cy.page.locator(".result-window")).toContainText("INVITATION_REQUIRED");
    await runExample(cy.page, "Start");
    await expect(cy.page.locator(".result-window")).toContainText("IN_PROGRESS");
  });

  await test.step("the host renames and removes a player, who is then outside", async () => {
    await ada.press(ada.link("People"));
    await ada.page.getByLabel("Find a name").fill("rud");
    await expect(ada.region("People").getByRole("listitem")).toHaveText([/Rude.*Last played just now/]);
    await ada.page.getByLabel("Find a name").fill("");
    await ada.press("Manage Rude");
    await expectAccessible(ada.page, "host-member", project.name);
    await dialog.getByLabel("Name").fill("Bob");
    await ada.confirm("Change name");
    await bob.open("/account");
    await expect(bob.page.getByText("Rude renamed to Bob")).toBeVisible();
    await ada.press("Manage Bob");
    await ada.confirm("Remove");
    await ada.confirm("Remove");
    await expect(bob.page.getByText("Your session has ended.")).toBeVisible();
    await expect(bob.button("Continue as a guest")).toBeHidden();
  });

  await test.step("the host downloads a backup, and the log has it all, even if it is opened offline", async () => {
    await ada.press(ada.link("Backup"));
    await ada.page.getByLabel("Password").fill(password);
    const [download] = await Promise.all([ada.page.waitForEvent("download"), ada.press("Download a backup")]);
    expect([download.suggestedFilename(), await download.failure()]).toEqual([expect.stringMatching(/\.db$/), null]);
    await ada.page.context().setOffline(true);
    await ada.press(ada.link("Log"));
    await expect(ada.button("Try again")).toBeVisible();
    await ada.page.context().setOffline(false);
    const lines = [/Backup taken/, /Player removed: Bob/, /Rude renamed/, /Invitation made/, /ada became a host/];
    await expect(ada.region("Log").getByRole("listitem")).toHaveText(lines);
  });
});
