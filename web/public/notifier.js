// A service worker that only brings the page forward when its notification is tapped.
addEventListener("notificationclick", (event) => {
  event.notification.close();
  const address = event.notification.data;
  const pages = clients.matchAll({ includeUncontrolled: true });
  event.waitUntil(
    pages.then(
      (open) => open.find(({ url }) => url === address)?.focus() ?? clients.openWindow(address),
    ),
  );
});
