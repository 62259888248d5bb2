import { askToConfirm } from "../dialogs/dialog.js";

/**
 * Makes a host's action that asks before it posts to `route`. The move is tied to the table as it stood when the
 * question was asked, unless `body` has an `if_seq` of null. If the question could not be worded, nothing is done.
 * @param {Table} table
 * @param {{ route: string, body?: object, label: string, inMenu?: boolean }} action
 * @param {() => string | Promise<string | undefined>} question
 */
export function confirmedMove(table, { route, body, label, inMenu }, question) {
  async function ask() {
    const [{ seq: if_seq, run }, words] = [table.game, await question()];
    // A second press may have asked already, while the question was being fetched.
    if (!words || document.getElementById("question") || !(await askToConfirm(words, label))) return false;
    return table.move(route, { if_seq, run, ...body });
  }
  return { label, inMenu, run: ask };
}
