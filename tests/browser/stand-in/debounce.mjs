export function debounce(callback, delay, resetsTimer = false) {
  let timer;
  const debounced = (...details) => {
    if (resetsTimer) debounced.cancel();
    timer ??= setTimeout(() => {
      timer = undefined;
      callback(...details);
    }, delay);
    return debounced;
  };
  debounced.cancel = () => {
    clearTimeout(timer);
    timer = undefined;
    return debounced;
  };
  return debounced;
}
