package sower.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import org.openqa.selenium.interactions.Actions;

/** No words and no game are lost in ordinary use. */
class KeepingPageTest extends InBrowser {
  @Test
  void anOlderTabCannotRenameOverNewerWordsAndTheGameFollowsARename() throws IOException {
    Path file =
        Files.writeString(drafts.resolve("older.rules"), "game \"Older\" extends mangala\n");
    page.sitAt("older.rules");
    page.play("a1");
    Files.writeString(file, "game \"Newer\" extends mangala\n");
    rename("Sand #2, 50% + more");
    page.awaitText("#notice", "changed in another tab");
    page.awaitText("#title", "Newer");
    rename("Sand #2, 50% + more");
    page.awaitText("#file-name", "Sand #2, 50% + more.rules");
    page.reload();
    assertThat(page.holes()).startsWith("0 5 5 5 5 4");
    assertThat(drafts.resolve("Sand #2, 50% + more.rules")).content().contains("Newer");
    assertThat(file).doesNotExist();
  }

  @Test
  void wordsTypedWhileTheServerIsAwayAreSavedFromTheStartPage() throws IOException {
    Path file = Files.writeString(drafts.resolve("away.rules"), "game \"Away\" extends mangala\n");
    page.sitAt("away.rules");
    page.whileBlocked(
        "*/api/drafts/*",
        () -> {
          page.typeAtTheEnd("# kept");
          page.awaitText("#saved", "Not saved yet");
          page.click("#to-games");
          assertThat(
                  page.script(
                      "return !dispatchEvent(new Event('beforeunload', { cancelable: true }))"))
              .as("closing the start page is warned of")
              .isEqualTo(true);
          page.closeTab();
        });
    page.visit("games");
    page.await("the words to be saved", () -> read(file).endsWith("# kept"));
  }

  @Test
  void whatRelease1KeptInTheTabIsTakenUp() throws IOException {
    String text = "game \"Before\" extends mangala\n";
    Path file = Files.writeString(drafts.resolve("before.rules"), text);
    page.clear();
    page.script(
        "sessionStorage.setItem('game:before.rules', '{\"from\": null, \"decisions\": [\"a1\"]}');"
            + "sessionStorage.setItem('unsaved:before.rules', JSON.stringify({ text: arguments[0], revision: arguments[1] }))",
        text + "# later",
        Drafts.Text.of("", text).revision());
    page.visit("play/before.rules");
    page.awaitRest();
    assertThat(page.holes()).startsWith("0 5 5 5 5 4");
    page.await("the words to be saved", () -> read(file).endsWith("# later"));
  }

  @Test
  void aDoubleClickMakesOneDraftAndADeletionIsUndone() {
    page.open("games");
    new Actions(page.driver).doubleClick(page.find("#new-draft")).perform();
    page.awaitRest();
    page.play("a1");
    new Actions(page.driver).doubleClick(page.find("#delete")).perform();
    page.awaitText("#deleted", "Restore my-game.rules");
    assertThat(page.text("#notice-text")).isEqualTo("my-game.rules has been deleted.");
    page.click("#undelete");
    page.await("the draft", () -> Files.exists(drafts.resolve("my-game.rules")));
    page.awaitRest();
    assertThat(page.holes()).startsWith("0 5 5 5 5 4");
    assertThat(drafts.resolve("my-game-2.rules")).doesNotExist();
  }

  @Test
  void theFocusOutlivesANoticeAndANewListOfMistakes() throws IOException {
    Files.writeString(drafts.resolve("keys.rules"), "game \"Keys\" extends mangala\nsowng");
    page.open("play/keys.rules");
    page.find("#problems .fix:enabled");
    page.tabTo("#problems .fix");
    // A check that answers late draws the list again.
    page.script("return import('./js/editor.js').then(editor => editor.showProblems([]))");
    assertThat(page.count("#editor :focus")).isOne();
    page.find("#delete").sendKeys(Keys.ENTER);
    page.awaitText("#deleted", "Restore keys.rules");
    page.find("#notice-close").sendKeys(Keys.ENTER);
    assertThat(page.count("#games h1:focus")).isOne();
  }

  @Test
  void aChosenCaseThatIsRenamedGivesWayToTheDefault() throws IOException {
    Files.writeString(
        drafts.resolve("cases.rules"),
        "game \"Cases\" extends mangala\nreading mine \"Open\"\n  case one\n  case two");
    page.sitAt("cases.rules:mine=two");
    page.typeAtTheEnd("s");
    page.awaitText("#notice", "do not offer mine=two");
    page.awaitRest();
    assertThat(page.count("#board .legal")).isEqualTo(6);
  }

  @Test
  void theComputerKeepsItsSeatThroughAReloadAndTriesAgain() {
    page.sitAt("mangala");
    page.choose("#north", "alphabeta:1");
    page.whileBlocked(
        "*/api/hint",
        () -> {
          page.click("#board .legal[data-place=a1]");
          page.awaitText("#prompt", "Trying again");
          page.driver.navigate().refresh();
          page.awaitText("#prompt", "Trying again");
        });
    page.awaitRest();
    assertThat(page.text("#log li:first-child")).startsWith("North plays");
    assertThat(page.text("#log li:last-child")).startsWith("South plays a1. Sows 4");
  }

  @Test
  void aGameComesBackAfterALookAtOtherOptions() {
    page.sitAt("mangala");
    page.play("a1");
    page.play("f2");
    String holes = page.holes();
    page.choose("#north", "alphabeta:1");
    page.click("#settings-tab");
    page.find("#settings [name=width]").sendKeys(Keys.ARROW_DOWN);
    page.awaitText("#aside", "stops after 1 of its 2 decisions");
    page.find("#play-on");
    page.reload();
    page.click("#settings-tab");
    page.click("#defaults");
    page.await("the game", () -> page.holes().equals(holes));
    page.awaitRest();
    assertThat(page.count("#log li")).isEqualTo(2);
  }

  @Test
  void restartKeepsTheSetUpAndUndoTakesBackOneMoveOfTwoComputers() {
    page.sitAt("kalah:width=3");
    page.setUp(Map.of("a1", 1, "c2", 1));
    page.play("a1");
    page.click("#restart");
    page.await("the position", () -> page.holes().equals("1 0 0 0 0 1"));
    page.choose("#north", "alphabeta:1");
    page.choose("#south", "alphabeta:1");
    // South goes to b1, where the seed from c2 takes it.
    page.awaitText("#prompt", "North wins");
    page.awaitRest();
    page.click("#undo");
    page.find("#play-on");
    assertThat(page.count("#log li")).isOne();
    page.click("#redo");
    page.awaitText("#prompt", "North wins");
    // North is to move in the earlier game, and a computer in that seat would play on at once.
    page.choose("#north", "person");
    page.awaitRest();
    page.click("#earlier");
    page.await("the game before the restart", () -> page.holes().equals("0 1 0 0 0 1"));
  }

  private static void rename(String name) {
    page.click("#rename");
    page.fill("#new-name", name + Keys.ENTER);
  }
}
