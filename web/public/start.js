// Says why the app did not start. It is ES5, and no module, so that the oldest TV can run it.
(function () {
  var root = document.documentElement;

  // These came with Chrome 111, Safari 16.4 and Firefox 121, which vite.config.ts builds for.
  function isRecent() {
    try {
      return Boolean(
        new RegExp('(?<=a)b').test('ab') &&
        [].toSorted &&
        AbortSignal.timeout &&
        HTMLDialogElement.prototype.showModal &&
        CSS.supports('selector(:has(a))') &&
        CSS.supports('container-type', 'size') &&
        CSS.supports('color', 'color-mix(in srgb, red, blue)')
      );
    } catch (error) {
      return false;
    }
  }

  // The app chooses again, in src/language/choice.svelte.ts, but may never run.
  var startWords = JSON.parse(document.getElementById('start-words').textContent);
  var tags = [].slice.call(navigator.languages || [navigator.language]).concat('en');
  try {
    tags.unshift(JSON.parse(localStorage.getItem('boomtable.language.v1')));
  } catch (error) {
    // Storage is blocked.
  }
  var language = tags.reduce(function (found, tag) {
    return (
      found ||
      Object.keys(startWords).filter(function (code) {
        return code.split('-')[0] === String(tag).split('-')[0];
      })[0]
    );
  }, null);
  root.lang = language;
  root.dir = startWords[language].dir;

  function explain() {
    var trouble = root.getAttribute('data-trouble');
    var again = document.getElementById('start-again');
    if (!again) return;
    [].forEach.call(document.querySelectorAll('#start [id]'), function (part) {
      part.textContent = startWords[language][part.id];
    });
    // Unlike the link by itself, a reload keeps the token of a private link.
    again.onclick = function () {
      location.reload();
      return false;
    };
    if (!trouble) return;
    document.getElementById('start-slow').hidden = true;
    document.getElementById('start-' + trouble).hidden = false;
    again.hidden = trouble === 'too-old';
  }

  function fail(event) {
    var source = event.target;
    var vital = source === window || source.tagName === 'SCRIPT' || source.rel === 'stylesheet';
    if (!vital) return;
    if (!root.hasAttribute('data-trouble')) root.setAttribute('data-trouble', 'failed');
    explain();
  }

  if (!isRecent()) root.setAttribute('data-trouble', 'too-old');
  window.addEventListener('error', fail, true);
  document.addEventListener('readystatechange', explain);

  // These addresses are relative, and would otherwise move with each page of the app.
  [].forEach.call(
    document.querySelectorAll('link[rel*=icon], link[rel=manifest]'),
    function (link) {
      link.setAttribute('href', link.href);
      // An app installed over plain http could not work offline, and on an iPhone would lose its seats.
      if (link.rel === 'manifest' && !window.isSecureContext) link.parentNode.removeChild(link);
    }
  );
})();
