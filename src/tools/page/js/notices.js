// What the page tells the player. Everything is shown as text, and never as markup.
/* global byId */
/* exported hideNotice, showNotice, warn */

const WARNING_MS = 15000;

function hideNotice() {
  byId("notice").hidden = true;
}

// It covers the game, so it is for when the game is not running.
function showNotice(words, { details = "", canRestart = false } = {}) {
  const [paragraph, detailsBox, button] = byId("notice").children;
  paragraph.textContent = words;
  detailsBox.textContent = details;
  button.hidden = !canRestart;
  button.onclick = () => location.reload();
  byId("notice").hidden = false;
  // The wait keeps a player's last frantic keys from pressing the button.
  setTimeout(() => button.focus(), 1000);
}

// Each warning is given once, and the game goes on under it.
function warn(words) {
  if (byId("warning").textContent === words) return;
  Object.assign(byId("warning"), { textContent: words, hidden: false });
  setTimeout(() => (byId("warning").hidden = true), WARNING_MS);
}
