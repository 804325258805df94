/** As in the app, it cannot be aborted, and rejects on an error status unless told not to. */
export async function requestUrl(request) {
  const response = await window.sendFromApp(request);
  if (response.status >= 400 && request.throw !== false) throw new Error(`Request failed, status ${response.status}`);
  return response;
}
