// Runs in every measured page before its own scripts. It reads no layout, so it does not slow what it times.
window.stopwatch = {
  says: (text) =>
    [...document.querySelectorAll('#app, .overlay')].some((part) => part.textContent.includes(text)),

  /** When the first frame has been drawn in which the page says `text` and shows no skeleton. */
  painted: (text) =>
    new Promise((resolve) => {
      const observer = new MutationObserver(check);
      function check() {
        if (!window.stopwatch.says(text) || document.querySelector('.skeleton')) return;
        observer.disconnect();
        // A task queued from an animation frame runs once that frame's style, layout and paint are done.
        const done = () => resolve(performance.now());
        requestAnimationFrame(() => scheduler.postTask(done, { priority: 'user-blocking' }));
      }
      observer.observe(document, { childList: true, subtree: true, characterData: true });
      check();
    }),

  /** Each task that kept the main thread for over 50 ms, as a line of a waterfall. */
  longTasks() {
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type: 'longtask', buffered: true });
    return observer
      .takeRecords()
      .map(({ startTime, duration }) => [startTime, startTime + duration, 'main thread']);
  },

  async releaseWaiting() {
    const registration = await navigator.serviceWorker.ready;
    while (!registration.waiting) await new Promise((resolve) => setTimeout(resolve, 100));
  },

  /** Follows a link within the app, and waits for its screen. */
  async follow(href) {
    const link = document.body.appendChild(Object.assign(document.createElement('a'), { href }));
    link.click();
    link.remove();
    await new Promise(requestAnimationFrame);
    await this.painted('');
    if (location.pathname !== href) throw new Error(`${href} led to ${location.pathname}`);
  },

  /** From now on, keeps each tap's and key's time to the next paint, and every layout shift since the load. */
  record() {
    const watch = (options, keep) =>
      new PerformanceObserver((list) => list.getEntries().forEach(keep)).observe(options);
    Object.assign(this, { interactions: [], shift: 0 });
    // 16 ms is the least that the browser reports.
    watch({ type: 'event', durationThreshold: 16 }, ({ interactionId, startTime, duration }) => {
      if (interactionId) this.interactions.push({ startTime, duration });
    });
    watch({ type: 'layout-shift', buffered: true }, ({ hadRecentInput, value }) => {
      if (!hadRecentInput) this.shift += value;
    });
    addEventListener('pointerup', ({ timeStamp }) => (this.tappedAt = timeStamp), true);
  },
};
