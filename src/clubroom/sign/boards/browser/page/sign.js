// The sign's page. While it is in view, it reports to the server again and again, and shows the
// turn that each answer names. It is ECMAScript 5, for the browsers of old TVs.

/** @typedef {{id: string, text: string, colour: string, stands_still: boolean, seconds: number}} Turn */
/** @typedef {{turn: Turn | null, logo: string, time: string}} Answer */

(function () {
  "use strict";

  var MILLISECONDS_BETWEEN_REPORTS = 250;
  // With no answer for this long, there is no telling whether the text is still paid for.
  var MILLISECONDS_OF_SILENCE = 2000;
  // The page has room for at least this many lamps.
  var LAMPS_ACROSS = 130;
  var LAMPS_DOWN = 60;
  var LAMPS_TO_A_LETTER = 20;
  // In pixels. Lamps any smaller would only dim the text, so it is drawn plain.
  var SMALLEST_PITCH = 4;
  // The longest jump of the text, as a part of the page's width. After a stall it skips nothing.
  var LONGEST_STEP = 0.25;
  // The most of the page's width that a standing text may take.
  var WIDEST_STILL = 0.94;
  /** @type {Answer} */
  var NOTHING = { turn: null, logo: "", time: "" };

  var strip = element("strip");
  var text = element("text");
  var pageId = Math.random().toString(36).slice(2);
  /** @type {Turn | null} */
  var turn = null;
  // How much of the turn has been drawn, from 0 to 1.
  var progress = 0;
  // The sizes after the last layout. They change if the window does, or once the typeface loads.
  var sizesLaidOut = "";
  var logoUrl = "";
  var lastFrameAt = 0;
  var silenceTimer = 0;

  /** @param {string} id */
  function element(id) {
    return /** @type {HTMLElement} */ (document.getElementById(id));
  }

  /** Say whether the turn is finished, and follow the answer. A failure is just tried again. */
  function report() {
    if (document.hidden) {
      setTimeout(report, MILLISECONDS_BETWEEN_REPORTS);
      return;
    }
    var request = new XMLHttpRequest();
    request.open("POST", "report");
    request.timeout = MILLISECONDS_OF_SILENCE;
    request.setRequestHeader("Content-Type", "application/json");
    request.onreadystatechange = function () {
      if (request.readyState !== request.DONE) {
        return;
      }
      setTimeout(report, MILLISECONDS_BETWEEN_REPORTS);
      if (request.status === 200 && !document.hidden) {
        follow(JSON.parse(request.responseText));
        clearTimeout(silenceTimer);
        silenceTimer = setTimeout(goDark, MILLISECONDS_OF_SILENCE);
      }
    };
    request.send(JSON.stringify({ page: pageId, finished: turn && progress >= 1 ? turn.id : "" }));
  }

  /** @param {Answer} answer */
  function follow(answer) {
    element("time").textContent = answer.time;
    if (answer.logo !== logoUrl) {
      logoUrl = answer.logo;
      element("logo").style.backgroundImage = logoUrl ? "url(" + logoUrl + ")" : "none";
    }
    // The lamps stay on between one turn and the next, and no longer.
    if (!answer.turn && !turn) {
      strip.className = "";
    }
    if (!answer.turn || !turn || answer.turn.id !== turn.id) {
      begin(answer.turn);
    }
  }

  /** Drop the turn, so that if it is given again it is shown from its start. */
  function goDark() {
    follow(NOTHING);
    strip.className = "";
  }

  /** @param {Turn | null} next */
  function begin(next) {
    turn = next;
    progress = 0;
    lastFrameAt = Date.now();
    text.textContent = turn && turn.text;
    if (turn) {
      strip.className = turn.colour;
      layOut(turn);
      place(turn);
    }
  }

  /**
   * Size the lamps to the page. A standing text gets smaller ones if it needs them.
   * @param {Turn} shown
   */
  function layOut(shown) {
    var pitch = Math.max(1, Math.floor(Math.min(innerWidth / LAMPS_ACROSS, innerHeight / LAMPS_DOWN)));
    strip.style.fontSize = pitch * LAMPS_TO_A_LETTER + "px";
    text.style.fontSize = "";
    text.style.lineHeight = strip.offsetHeight + "px";
    var scale = (WIDEST_STILL * innerWidth) / text.offsetWidth;
    if (shown.stands_still && scale < 1) {
      text.style.fontSize = scale + "em";
      pitch = Math.floor(pitch * scale);
    }
    var lamps = element("lamps").style;
    lamps.backgroundSize = pitch + "px " + pitch + "px";
    lamps.display = pitch < SMALLEST_PITCH ? "none" : "";
    sizesLaidOut = sizes();
  }

  function sizes() {
    return [innerWidth, innerHeight, text.offsetWidth].join();
  }

  /**
   * Put the text where its progress has brought it.
   * @param {Turn} shown
   */
  function place(shown) {
    if (sizes() !== sizesLaidOut) {
      layOut(shown);
    }
    var width = text.offsetWidth;
    var travelled = progress * (innerWidth + width);
    var left = innerWidth - travelled;
    if (shown.stands_still) {
      left = (innerWidth - width) / 2;
    } else if (getComputedStyle(text).direction === "rtl") {
      left = travelled - width; // Such text begins at its right, so it comes from the other side.
    }
    var transform = "translateX(" + left + "px)";
    text.style.setProperty("-webkit-transform", transform);
    text.style.transform = transform;
  }

  /** Move the turn on. Only this does so, and a browser calls it only for a page that is drawn. */
  function drawFrame() {
    var now = Date.now();
    if (turn && progress < 1) {
      var step = Math.max(0, now - lastFrameAt) / 1000 / turn.seconds;
      var longestStep = (LONGEST_STEP * innerWidth) / (innerWidth + text.offsetWidth);
      progress = Math.min(1, progress + Math.min(step, longestStep));
      place(turn);
    }
    lastFrameAt = now;
    requestAnimationFrame(drawFrame);
  }

  document.addEventListener("visibilitychange", goDark);
  // A browser fills the screen only when it is asked by a tap or a click.
  document.addEventListener("click", function () {
    if (document.documentElement.requestFullscreen) {
      document.documentElement.requestFullscreen();
    }
  });
  report();
  drawFrame();
})();
