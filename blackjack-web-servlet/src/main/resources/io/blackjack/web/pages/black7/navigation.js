/**
 * Makes the browser's Back lead from any page to the sheet, by keeping one entry above the sheet's while away from it.
 */

let isAway = false;
let isGoingBack = false;
let goHome = () => {};

addEventListener("popstate", () => {
  const byThePlayer = !isGoingBack;
  isGoingBack = false;
  if (byThePlayer && isAway) {
    goHome();
  } else {
    setAway(isAway);
  }
});

/** @param {() => void} home shows the sheet, or the title if there is no game */
export function onBack(home) {
  goHome = home;
}

/** @param {boolean} away whether the page now shown is another than the sheet or the title */
export function setAway(away) {
  isAway = away;
  if (!isGoingBack && away !== (history.state === "away")) {
    if (away) {
      history.pushState("away", "");
    } else {
      isGoingBack = true;
      history.back();
    }
  }
}
