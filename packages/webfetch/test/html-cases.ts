const PROSE =
  "<p>The ferry to Skarholm leaves the east quay every morning, and the crossing takes fifty minutes in calm weather.</p>";

const page = (body: string, head = "<title>Skarholm ferry</title>"): string =>
  `<!doctype html><html><head>${head}</head><body><nav><a href="/">Home</a> <a href="/news">News</a></nav>${body}<footer><p>© Skarholm Line</p></footer></body></html>`;

const post = (body: string, head?: string): string =>
  page(
    `<main><h1>Winter timetable</h1>${PROSE}${body}${PROSE.replace("east", "west")}</main>`,
    head,
  );

const protect = (text: string): string =>
  Buffer.from([0x5a, ...Buffer.from(text).map((byte) => byte ^ 0x5a)]).toString("hex");

const LONG = `${PROSE}<p>Bicycles travel free of charge, but a trailer costs 45 crowns and must be booked on the day before.</p>${PROSE.replace("east", "west")}`;

/** Each kind of HTML fault again, in other markup: its name, the page, what the reply has and lacks. */
export const HTML_CASES: [kind: string, html: string, has: string[], lacks?: string[]][] = [
  [
    "links in cells",
    post(`<table><thead><tr><th>Route</th><th>Timetable</th></tr></thead><tbody>
      <tr><td>North</td><td><a href="files/north.pdf">PDF</a> | <a href="files/north.ics">iCal</a></td></tr>
      <tr><td>South</td><td><a href="files/south.pdf"><img src="pdf.svg" alt="PDF"></a></td></tr></tbody></table>`),
    ["/files/north.pdf", "/files/north.ics", "/files/south.pdf"],
  ],
  [
    "checkboxes",
    post(`<ul class="contains-task-list"><li class="task-list-item"><p><input type="checkbox" disabled checked="checked"> Paint the hull</p></li>
      <li><label><input type="CHECKBOX"><span>Renew the rafts</span></label></li></ul>
      <table><tr><th>Deck</th><th>Lift</th></tr><tr><td>Upper</td><td><input type="checkbox" checked disabled></td></tr><tr><td>Lower</td><td><input type="checkbox" disabled></td></tr></table>`),
    ["[x] Paint the hull", "[ ] Renew the rafts", "| Upper | [x] |", "| Lower | [ ] |"],
  ],
  [
    "protected addresses",
    post(`<p>Write to <a href="/cdn-cgi/l/email-protection#${protect("crew@skarholm.test")}"><span class="__cf_email__" data-cfemail="${protect("crew@skarholm.test")}">[email&#160;protected]</span></a> for a place.</p>
      <pre><code>ssh <a href="/cdn-cgi/l/email-protection" class="__cf_email__" data-cfemail="${protect("pilot@10.0.0.4")}">[email&#160;protected]</a> -p 22</code></pre>`),
    ["crew@skarholm.test", "ssh pilot@10.0.0.4 -p 22"],
    ["protected]", "cdn-cgi"],
  ],
  [
    "several frames",
    `<html><head><title>Skarholm</title></head><frameset cols="20%,*"><frame src="menu.html" name="menu"><frame src="fares.html" name="main"><noframes>Your browser has no frames.</noframes></frameset></html>`,
    ["/fares.html"],
  ],
  [
    "an inline frame in an article",
    post(`<iframe title="Fares" src="/embed/fares.html" width="600" height="400"></iframe>`),
    ["/embed/fares.html"],
  ],
  [
    "a body hidden until a script runs",
    page(
      `<div id="page" style="display: none"><h1>Winter timetable</h1>${LONG}<p hidden>Draft text.</p></div><script>$("#page").fadeIn()</script>`,
    ),
    ["45 crowns"],
    ["Draft text"],
  ],
  [
    "a body faded in by a script",
    `<html><head><title>Ferry</title><script src="fade.js"></script></head><body style="opacity:0"><h1>Winter timetable</h1>${LONG}</body></html>`,
    ["45 crowns"],
  ],
  [
    "a post in a dialog",
    page(
      `<div aria-hidden="true"><h2>Feed</h2></div><dialog open><article><h1>Winter timetable</h1>${LONG}</article><button>Close</button></dialog>`,
    ),
    ["45 crowns"],
  ],
  [
    "a folded note",
    post(`<p>Dogs travel free<sup><a href="#n1" aria-controls="n1" aria-expanded="false">1</a></sup> on all routes.</p><aside id="n1" role="doc-footnote" hidden>Except on the night boat.</aside>
      <p>Cars must be booked.<span class="footnote"><button>2</button><span class="footnote-content" style="display:none">Vans count as two cars.</span></span></p>`),
    ["Except on the night boat", "Vans count as two cars"],
  ],
  [
    "line numbers",
    post(
      `<pre><code><div><span style="user-select:none">9</span><span>speed = 1</span></div><div><span style="user-select:none">10</span><span>  crew = 4</span></div><div><span style="user-select:none">11</span><span>seats = 9</span></div></code></pre>`,
    ),
    ["speed = 1\n  crew = 4\nseats = 9"],
  ],
  [
    "line numbers in rows of spans",
    post(
      `<pre><code><span class="flex"><span>1</span><span>a = 5</span></span><span class="flex"><span>2</span><span>b = 6</span></span></code></pre>`,
    ),
    ["```\na = 5\nb = 6\n```"],
  ],
  [
    "line numbers in a table inside pre",
    post(
      "<pre><table><tr><td>1</td><td>a = 5</td></tr><tr><td>2</td><td>b = 6</td></tr></table></pre>",
    ),
    ["```\na = 5\nb = 6\n```"],
  ],
  [
    "a Doxygen listing",
    post(
      `<div class="fragment"><div class="line"><span class="lineno">  7</span>if (late)</div>\n<div class="line"><span class="lineno">  8</span>  <a class="code" href="b.html#w">wait</a>(5);</div>\n<div class="ttc"><div class="ttname">wait</div><div class="ttdoc">Sleeps.</div></div></div>`,
    ),
    ["```\nif (late)\n  wait(5);\n```"],
  ],
  [
    "a chosen answer",
    post(
      `<ul><li><input type="radio" checked disabled> Day boat</li><li><input type="radio" disabled> Night boat</li></ul>`,
    ),
    ["[x] Day boat", "[ ] Night boat"],
  ],
  [
    "a folded note that no class names",
    post(
      `<p>Dogs go free<span><sup>1</sup><span style="display:none">Except at night.</span></span> on all routes.</p>`,
    ),
    ["Except at night"],
  ],
  [
    "the site's name before a colon",
    post(
      "",
      `<title>Skarholm Line: Winter timetable</title><meta property="og:title" content="Skarholm Line">`,
    ),
    ["[Source 1] Winter timetable"],
  ],
  [
    "a column of numbers that is the code",
    post(`<pre><span>10</span> PRINT "AHOY"\n<span>20</span> GOTO 10</pre>`),
    ['10 PRINT "AHOY"\n20 GOTO 10'],
  ],
  [
    "a listing without pre",
    post(`<div class="code-block language-yaml" style="white-space: pre"><div class="line">boats:</div><div class="line">  - name: Tern</div><div class="line">    seats: 90</div></div>
      <p><code class="block">if late:<br>&nbsp;&nbsp;&nbsp;&nbsp;wait(5)<br>sail()</code></p>`),
    ["```yaml\nboats:\n  - name: Tern\n    seats: 90\n```", "if late:\n    wait(5)\nsail()"],
  ],
  [
    "KaTeX without MathML",
    post(
      `<p>The hull speed is <span class="katex"><span class="katex-html" aria-hidden="true"><span class="base"><span class="strut"></span><span class="mord mathnormal">v</span><span class="mrel">=</span></span><span class="base"><span class="mord">2.43</span><span class="mord"><span class="mord mathnormal">L</span><span class="msupsub"><span class="vlist-t"><span class="vlist-r"><span class="vlist"><span style="top:-3.063em"><span class="pstrut"></span><span class="sizing mtight"><span class="mord mtight">2</span></span></span></span></span></span></span></span></span></span></span> in knots.</p>`,
    ),
    ["v=2.43L^"],
  ],
  [
    "lazy images",
    post(`<figure><img alt="The Tern at the quay" src="data:image/gif;base64,R0lGODlhAQABAAAAACw=" data-lazy-src="/img/tern.jpg"></figure>${PROSE.replace("fifty", "sixty")}
      <figure><img alt="The deck plan" src="/img/placeholder.png" data-srcset="/img/deck-400.png 400w, /img/deck-900.png 900w"></figure>`),
    ["/img/tern.jpg", "/img/deck-"],
    ["placeholder"],
  ],
  [
    "the site's name as og:title",
    post(
      "",
      `<title>Winter timetable | Skarholm Line</title><meta property="og:title" content="Skarholm Line">`,
    ),
    ["[Source 1] Winter timetable"],
  ],
  [
    "a description as headline",
    post(
      "",
      `<title>Winter timetable - Boatpedia</title><script type="application/ld+json">{"@type":"Article","name":"Winter timetable","headline":"schedule of a Nordic ferry"}</script>`,
    ),
    ["[Source 1] Winter timetable"],
  ],
  [
    "pre in a cell",
    post(
      `<table><tr><th>Option</th><th>Example</th></tr><tr><td>retry</td><td><pre>retry:\n  times: 3\n  wait: 5</pre></td></tr><tr><td>quiet</td><td><pre>quiet: true</pre></td></tr></table>`,
    ),
    ["retry:\n  times: 3\n  wait: 5", "quiet: true"],
  ],
  [
    "JSON-LD in CDATA",
    `<html><head><script type="application/ld+json">/*<![CDATA[*/{"@type":"NewsArticle","headline":"Ice stops the ferry","datePublished":"2026-01-09","articleBody":"${LONG.replace(/<[^>]+>/g, " ")}"}/*]]>*/</script><script src="app.js"></script></head><body><div id="app"></div></body></html>`,
    ["[Source 1] Ice stops the ferry (2026-01-09)", "45 crowns"],
  ],
  [
    "a README that opens with its sponsors",
    `<p align="center"><img src="logo.svg" width="200"></p>\n\n<h2 align="center">Gold Sponsors</h2>\n\n[Acme](https://acme.test)\n\n# ferryctl\n\nBooks a crossing from the **shell**.\n\n## Install\n\n- Run it.\n`,
    ["[Source 1] ferryctl"],
  ],
  [
    "an empty Discourse shell",
    `<html><head><title>Winter timetable - Skarholm Forum</title><meta name="generator" content="Discourse 3.4"><script defer src="/assets/start-discourse.js"></script></head><body><section id="d-splash"><div class="preloader-text">Loading</div></section><discourse-assets></discourse-assets><section id="main"></section><form id="hidden-login-form" style="display:none"><input name="username"></form><noscript><header><a href="/">Skarholm Forum</a></header><footer><nav><a href="/categories">Categories</a></nav><p>Powered by <a href="https://www.discourse.org">Discourse</a>, best viewed with JavaScript enabled</p></footer></noscript></body></html>`,
    ["[Error needs_javascript]"],
  ],
];
