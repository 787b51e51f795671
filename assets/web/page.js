// Shows one frame at a time. The address names the frame, so that reloading the page keeps the
// reader's place, and the browser's Back button goes back.
"use strict";

const sections = [...document.querySelectorAll("section")];
let current = sections[0];

function showFrame() {
  const wanted = sections.find((frame) => `#${frame.id}` === location.hash) ?? sections[0];
  current.hidden = true;
  current = wanted;
  current.hidden = false;

  for (const row of document.querySelectorAll("li button")) {
    row.ariaCurrent = row.dataset.to === current.id ? "step" : null;
  }
  // A screen reader reads out the heading that has the focus, and then its caption.
  current.querySelector("h2").focus({ preventScroll: true });
  scrollTo(0, 0);
}

function follow(button) {
  if (button?.dataset.to) {
    location.hash = button.dataset.to;
    showFrame();
  }
}

// The right arrow takes the choice that has the focus, or else the first.
function obeyKey(event) {
  if (event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) {
    return;
  }
  const choices = [...current.querySelectorAll(".choices button:enabled")];
  const place = choices.indexOf(document.activeElement);
  const canChoose = choices.length > 1 && current.contains(document.activeElement);

  if (event.key === "ArrowRight") {
    follow(choices[Math.max(place, 0)]);
  } else if (event.key === "ArrowLeft") {
    follow(current.querySelector(".back"));
  } else if (event.key === "ArrowDown" && canChoose) {
    choices[(place + 1) % choices.length].focus();
  } else if (event.key === "ArrowUp" && canChoose) {
    choices.at(Math.max(place, 0) - 1).focus();
  } else {
    return;
  }
  event.preventDefault();
}

addEventListener("click", (event) => follow(event.target.closest("button")));
addEventListener("keydown", obeyKey);
addEventListener("hashchange", () => {
  if (location.hash !== `#${current.id}`) {
    showFrame();
  }
});
showFrame();
