/**
 * Makes the browser's Back button lead from any page to the home page, which is the score sheet or the title. While
 * another page is shown, the history holds one extra entry. The app takes that entry off when it goes home by itself.
 */

let isAway = false;
/** Whether the next `popstate` event comes from the app's own call of `history.back()`. */
let isGoingBack = false;
let goHome = () => {};

addEventListener("popstate", () => {
  const byThePlayer = !isGoingBack;
  isGoingBack = false;
  if (byThePlayer && isAway) {
    goHome();
  } else {
    setAwayFromHome(isAway);
  }
});

/** @param {() => void} home shows the sheet, or the title if there is no game */
export function onBack(home) {
  goHome = home;
}

/** @param {boolean} away whether the page now shown is any but the home page */
export function setAwayFromHome(away) {
  isAway = away;
  const hasExtraEntry = history.state === "away";
  if (!isGoingBack && away !== hasExtraEntry) {
    if (away) {
      history.pushState("away", "");
    } else {
      isGoingBack = true;
      history.back();
    }
  }
}
