// Runs in every document before the page's own scripts, and is the test's eyes and hands there.
// It is not compiled, so it keeps to what Chromium 56 has, and it defines no built-in that a page might lack.
/* global postToProbe */
(function () {
  addEventListener('error', function (event) {
    postToProbe('Uncaught: ' + ((event.error && event.error.stack) || '') + ' ' + event.message);
  });
  addEventListener('unhandledrejection', function (event) {
    postToProbe('Unhandled rejection: ' + event.reason + ' ' + ((event.reason && event.reason.stack) || ''));
  });
  document.addEventListener('securitypolicyviolation', function (event) {
    postToProbe('CSP: ' + event.violatedDirective + ' ' + event.blockedURI);
  });
  document.addEventListener('DOMContentLoaded', function () {
    // A phone's scroll bars take no width.
    var style = document.head.appendChild(document.createElement('style'));
    style.textContent = '::-webkit-scrollbar{display:none}';
  });
  // A printer's dialog would block the page.
  window.print = function () {};

  function all(selector, scope) {
    return [].slice.call((scope || document).querySelectorAll(selector));
  }

  function topLayer() {
    return all('[role=dialog]').pop() || document.body;
  }

  function nameOf(element) {
    var label = element.tagName !== 'BUTTON' && element.labels && element.labels[0];
    return (element.getAttribute('aria-label') || (label || element).textContent).trim();
  }

  function middleOf(element) {
    var box = element.getBoundingClientRect();
    return { x: box.left + box.width / 2, y: box.top + box.height / 2 };
  }

  /** The usable control whose name starts so, provided that a finger on its middle would reach it. */
  function reach(selector, name) {
    var element = all(selector, topLayer()).filter(function (candidate) {
      return !candidate.disabled && nameOf(candidate).indexOf(name) === 0;
    })[0];
    if (!element) throw new Error('Nothing usable is named "' + name + '" in: ' + topLayer().innerText);
    function isHit() {
      var middle = middleOf(element);
      return element.contains(document.elementFromPoint(middle.x, middle.y));
    }
    if (!isHit()) {
      element.scrollIntoView();
      scrollBy(0, element.getBoundingClientRect().top - innerHeight / 3);
    }
    if (!isHit()) throw new Error('"' + name + '" is covered or off the screen');
    return element;
  }

  /** Whether a box around it cuts it off or scrolls it on purpose, as a carousel does. */
  function isClipped(element) {
    for (var box = element.parentElement; box && box !== document.body; box = box.parentElement)
      if (getComputedStyle(box).overflowX !== 'visible') return true;
    return false;
  }

  window.probe = {
    locate: function (name) {
      return middleOf(reach('button, a[href], input, textarea', name));
    },
    tap: function (name) {
      var control = reach('button, a[href]', name);
      control.focus();
      control.click();
    },
    type: function (name, text) {
      var field = reach('input, textarea', name);
      field.focus();
      field.select();
      if (!document.execCommand('insertText', false, text)) throw new Error('Could not type into ' + name);
    },
    text: function () {
      return topLayer().innerText;
    },
    isBusy: function () {
      return document.readyState !== 'complete' || all('.skeleton, .spinner', topLayer()).length > 0;
    },
    /** What reaches past the side of the screen. */
    overflow: function () {
      var width = document.documentElement.clientWidth;
      var found = all('body *').filter(function (element) {
        var box = element.getBoundingClientRect();
        return box.width > 1 && (box.right > width + 1 || box.left < -1) && !isClipped(element);
      });
      var scrolling = all('html, body, .sheet-body, .dialog').filter(function (element) {
        return element.scrollWidth > element.clientWidth + 1;
      });
      return found.concat(scrolling).map(function (element) {
        return element.cloneNode(false).outerHTML.slice(0, 120);
      });
    },
  };
})();
