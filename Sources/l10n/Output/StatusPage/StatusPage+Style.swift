extension StatusPage {
  static let style: String = #"""
    :root {
      color-scheme: light dark;
      --page: #f4f5f7; --card: #fff; --text: #1b2028; --faint: #626b7a; --line: #e3e6eb; --chip: #eceff4;
      --accent: #2f62d9; --done: #1f9d6b; --review: #e0a020; --missing: #d8504a; --track: #e3e6eb;
      --done-ink: #11694a; --review-ink: #855700; --missing-ink: #b02f2a; --heat-light: 87%; --heat-strength: 68%;
    }
    @media (prefers-color-scheme: dark) {
      :root {
        --page: #111419; --card: #1a1e25; --text: #e7eaf0; --faint: #98a2b3; --line: #2b313b; --chip: #282e38;
        --accent: #7ea6ff; --done: #36b884; --review: #e2ad3f; --missing: #ec6f69; --track: #333a46;
        --done-ink: #6fdcb0; --review-ink: #f0c566; --missing-ink: #ff9a94; --heat-light: 24%; --heat-strength: 42%;
      }
    }
    * { box-sizing: border-box; }
    html { scroll-padding: 5rem 0; }
    [hidden] { display: none !important; }
    body {
      max-width: 76rem; margin: 0 auto; padding: 2rem 1.5rem 0; background: var(--page); color: var(--text);
      font: 14px/1.45 system-ui, -apple-system, "Segoe UI", sans-serif; font-variant-numeric: tabular-nums;
    }
    h1 { margin: 0; font-size: 1.6rem; letter-spacing: -.02em; }
    header { display: flex; flex-wrap: wrap; gap: 1rem 2.5rem; align-items: end; }
    header hgroup { flex: 1 1 16rem; }
    header p, small, .count { margin: 0; color: var(--faint); }
    header strong { display: block; font-size: 1.35rem; color: var(--text); }
    section { margin-top: 1.25rem; background: var(--card); border: 1px solid var(--line); border-radius: 12px; }
    button, input, select, textarea { font: inherit; color: inherit; }
    :focus-visible, #map [aria-pressed=true] { outline: 2px solid var(--accent); outline-offset: -2px; }
    .dot::before {
      content: ""; display: inline-block; width: .55em; height: .55em; margin-right: .45em; border-radius: 50%;
      background: var(--state);
    }
    .translated, .approved, .edited { --state: var(--done); --ink: var(--done-ink); }
    .review, .warning { --state: var(--review); --ink: var(--review-ink); }
    .missing, .copy, .rejected, .error { --state: var(--missing); --ink: var(--missing-ink); }

    #overview { max-height: 45vh; overflow: auto; }
    #map { width: 100%; border-spacing: 0; padding: 0 .75rem .75rem 0; }
    #map th, #map td { padding: 2px; white-space: nowrap; background: var(--card); }
    #map thead th {
      position: sticky; top: 0; z-index: 1; max-width: 9rem; padding: .8rem .5rem .4rem; overflow: hidden;
      text-overflow: ellipsis; color: var(--faint); font-size: .78rem; font-weight: 600; vertical-align: bottom;
    }
    #map thead small { display: block; overflow: hidden; text-overflow: ellipsis; font-weight: 400; }
    #map tr > :first-child { position: sticky; left: 0; padding-left: .6rem; text-align: left; font-weight: 500; }
    #map thead tr > :first-child { z-index: 2; padding-left: 1.1rem; font-weight: 600; }
    #map thead [colspan] { text-align: left; }
    #map button { width: 100%; padding: .35rem .5rem; border: 0; border-radius: 6px; background: none; cursor: pointer; }
    #map th button { text-align: left; }
    #map button:hover { box-shadow: inset 0 0 0 1px var(--faint); }
    #map td button { min-width: 4.5rem; background: hsl(var(--hue) var(--heat-strength) var(--heat-light)); }
    #map .number { padding-inline: .6rem .9rem; text-align: right; }
    #map .empty { text-align: center; color: var(--faint); }
    .bar { display: flex; min-width: 9rem; height: 8px; overflow: hidden; border-radius: 4px; background: var(--track); }
    .bar span { background: var(--state); }

    form {
      position: sticky; top: 0; z-index: 3; display: flex; flex-wrap: wrap; gap: .5rem; align-items: center;
      padding: .75rem 1.1rem; border-bottom: 1px solid var(--line); border-radius: 12px 12px 0 0;
      background: var(--card);
    }
    input, select {
      max-width: 100%; height: 2.1rem; padding: 0 .6rem; border: 1px solid var(--line); border-radius: 7px;
      background: var(--page);
    }
    input { flex: 1 1 12rem; }
    .count { min-width: 4.5rem; text-align: right; }
    article {
      display: grid; grid-template-columns: 2fr 6fr 8.5rem; gap: .3rem 1.25rem; padding: .65rem 1.1rem;
      border-bottom: 1px solid var(--line); overflow-wrap: anywhere;
    }
    article:last-child { border: 0; }
    article:focus-within { outline: 0; background: color-mix(in srgb, var(--accent) 7%, transparent); box-shadow: inset 3px 0 var(--accent); }
    article > *, .form > * { min-width: 0; }
    article small { display: block; font-size: .78rem; }
    code, kbd { font: .8rem/1.6 ui-monospace, "SF Mono", Menlo, monospace; }
    .form { display: grid; grid-template-columns: 1fr 1fr; gap: 0 1.25rem; margin-bottom: .3rem; }
    .form > small { grid-column: 1 / -1; }
    .text { min-height: 1.45em; white-space: pre-wrap; }
    .text code, kbd { padding: 0 .25em; border-radius: 4px; background: var(--chip); }
    .translation .text { cursor: text; }
    .translation del { display: block; color: var(--faint); font-size: .82rem; white-space: pre-wrap; }
    article.missing .translation, article.copy .translation { color: var(--faint); }
    article.rejected .translation .text { text-decoration: line-through; }
    textarea {
      display: block; width: 100%; padding: .2rem .4rem; border: 1px solid var(--line); border-radius: 6px;
      background: var(--card); color: var(--text); resize: none; overflow: hidden;
    }
    article input { width: 100%; background: var(--card); }
    .state { color: var(--ink); font-size: .8rem; text-align: right; }
    .actions { display: none; grid-column: 2 / -1; gap: .4rem; }
    article:focus-within .actions { display: flex; }
    .actions button, footer button {
      padding: .25rem .7rem; border: 1px solid var(--line); border-radius: 7px; background: var(--card); cursor: pointer;
    }
    button:disabled { opacity: .5; cursor: default; }
    .remarks { display: grid; grid-column: 2 / -1; gap: .3rem; }
    .remarks:empty { display: none; }
    .finding {
      padding: .3rem .6rem; border-radius: 6px; color: var(--ink); font-size: .82rem;
      background: color-mix(in srgb, var(--state) 12%, transparent);
    }
    footer {
      position: sticky; bottom: 0; z-index: 3; display: flex; flex-wrap: wrap; gap: .5rem; align-items: center;
      padding: .7rem 0; border-top: 1px solid var(--line); background: var(--page);
    }
    footer p { margin: 0; }
    .keys { display: flex; flex: 1; flex-wrap: wrap; gap: 0 1rem; color: var(--faint); font-size: .82rem; }
    #unsaved { flex-basis: 100%; }
    #download { border-color: var(--accent); background: var(--accent); color: var(--card); }
    #errors { max-height: 30vh; overflow: auto; }
    #errors .finding { margin: .5rem; }
    #nothing { padding: 2rem; margin: 0; text-align: center; color: var(--faint); }
    @media (max-width: 44rem) {
      body { padding: 1rem .6rem 0; }
      form { position: static; }
      article, .form { grid-template-columns: 1fr; }
      .actions, .remarks { grid-column: 1; }
      .keys { display: none; }
    }
    """#
}
