/** Playwright opens no DevTools session on a worker, so its messages go through the page's. */
async function workerChannel(session, targetId) {
  const { sessionId } = await session.send("Target.attachToTarget", { targetId, flatten: false });
  let id = 0;
  return async (method) => {
    const asked = ++id;
    const answer = new Promise((resolve, reject) => {
      session.on("Target.receivedMessageFromTarget", (event) => {
        const { id: answered, result, error } = JSON.parse(event.message);
        if (event.sessionId !== sessionId || answered !== asked) return;
        if (error) reject(new Error(error.message));
        else resolve(result);
      });
    });
    await session.send("Target.sendMessageToTarget", { sessionId, message: JSON.stringify({ id: asked, method }) });
    return answer;
  };
}

async function liveBytes(send) {
  for (let i = 0; i < 2; i++) await send("HeapProfiler.collectGarbage");
  const { usedSize, backingStorageSize } = await send("Runtime.getHeapUsage");
  return usedSize + backingStorageSize;
}

/** Bytes of objects and typed arrays that outlive garbage collection. */
export async function liveHeap({ page }) {
  const session = await page.context().newCDPSession(page);
  const { targetInfos } = await session.send("Target.getTargets");
  const heap = { page: await liveBytes((method) => session.send(method)), workers: 0 };
  for (const { type, targetId } of targetInfos) {
    if (type === "worker") heap.workers += await liveBytes(await workerChannel(session, targetId));
  }
  await session.detach();
  return heap;
}
