import { serveFiles } from "./server.js";

/** Walks straight on, and so reaches its goal or hits something. */
export const walker = `while (0 < 1) do
  mine = isMyTurn()
  if (mine == 1) then
    println("<b>step</b>")
    moveInDirectionRel(0)
  end if
  wait(10)
end while
`;

/** Our site with the header that the script form needs, and someone else's page on another origin. */
export async function startEmbedding() {
  const site = await serveFiles({ prefix: "/play/", headers: { "Access-Control-Allow-Origin": "*" } });
  const files = {};
  const blog = await serveFiles({
    prefix: "/nothing/",
    intercept(path, response) {
      if (path === "/") response.setHeader("Content-Type", "text/html; charset=utf-8");
      return path in files && response.end(files[path]);
    },
  });
  return {
    site,
    files,
    script: `<script type="module" src="${site.url}embed.js"></script>`,
    /** Publishes the blog's page, and gives its address. */
    publish(body, head = "") {
      files["/"] = `<!doctype html><html lang="en"><title>Blog</title>${head}<main><h1>Blog</h1>${body}</main>`;
      return new URL("/", blog.url.replace("127.0.0.1", "localhost")).href;
    },
    close() {
      site.close();
      blog.close();
    },
  };
}
