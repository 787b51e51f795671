// Shows one frame at a time, and adds the keys. The links do the rest: the address names the frame,
// so reloading the page keeps the reader's place, and the browser's Back button goes back.
"use strict";

document.documentElement.classList.add("scripted");

let current;
// The link by which the reader last left each list, so that coming back finds the same row.
const rowsChosen = new Map();
// Whether the next entry in the browser's history has no other frame of this page before it.
let isFirstEntry = true;

function showFrame() {
  const frames = [...document.querySelectorAll("section")];
  current?.classList.remove("current");
  current = frames.find((frame) => `#${frame.id}` === location.hash) ?? frames[0];
  current.classList.add("current");

  if (!history.state) {
    history.replaceState({ isFirstEntry }, "");
  }
  isFirstEntry = false;

  scrollTo(0, 0);
  if (rowsChosen.has(current)) {
    rowsChosen.get(current).focus();
  } else {
    // A screen reader reads out the heading that has the focus, and then its caption.
    current.querySelector("h2").focus({ preventScroll: true });
  }
}

// The page's Back does what the browser's does, unless that would leave the page.
function goBack(link) {
  if (history.state.isFirstEntry) {
    isFirstEntry = true;
    location.replace(link.href);
  } else {
    history.back();
  }
}

function obeyClick(event) {
  const link = event.target.closest("a");
  if (link?.matches(".back")) {
    event.preventDefault();
    goBack(link);
  } else if (link?.matches(".list .choices a")) {
    rowsChosen.set(current, link);
  }
}

function obeyKey(event) {
  const isModified = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
  if (isModified || event.target.matches(".wide")) {
    return;
  }
  const choices = [...current.querySelectorAll(".choices a")];
  const place = choices.indexOf(document.activeElement);
  const isChoosing = current.matches(".question, .list");
  const canMove = choices.length > (isChoosing ? 0 : 1);

  if (event.key === "ArrowRight") {
    // An outcome is never taken unless the reader has chosen it.
    choices[isChoosing ? place : Math.max(place, 0)]?.click();
  } else if (event.key === "ArrowLeft") {
    current.querySelector(".back")?.click();
  } else if (event.key === "ArrowDown" && canMove) {
    choices[(place + 1) % choices.length].focus();
  } else if (event.key === "ArrowUp" && canMove) {
    choices.at(Math.max(place, 0) - 1).focus();
  } else {
    return;
  }
  event.preventDefault();
}

addEventListener("DOMContentLoaded", () => {
  history.scrollRestoration = "manual";
  addEventListener("click", obeyClick);
  addEventListener("keydown", obeyKey);
  addEventListener("hashchange", showFrame);
  showFrame();
});
