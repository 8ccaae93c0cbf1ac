// The search runs in a worker, which a browser refuses to a page that was opened as a file. There, a frame stands in.

if (location.protocol === "file:") {
  window.Worker = class {
    onmessage = null;
    #frame = Object.assign(document.createElement("iframe"), { hidden: true });
    #loaded;

    constructor(url) {
      document.body.append(this.#frame);
      const scope = this.#frame.contentWindow;
      scope.postMessage = (data) => this.onmessage?.({ data: structuredClone(data) });
      const script = Object.assign(scope.document.createElement("script"), { src: url });
      this.#loaded = new Promise((resolve) => script.addEventListener("load", resolve));
      scope.document.head.append(script);
    }

    postMessage(message) {
      const scope = this.#frame.contentWindow;
      const data = scope.structuredClone(message);
      this.#loaded.then(() => scope.onmessage({ data }));
    }

    terminate() {
      this.#frame.remove();
    }
  };
}
