// A content script could load a .css file into a shadow root only if it were web-accessible, so the styles are here.
// Sizes are in px because a page controls rem.
/* exported PANEL_STYLES, BADGE_STYLES */

const PANEL_STYLES = `
.wellread {
  color-scheme: light dark;
  --paper: #fff; --ink: #1b2330; --soft: #535d6b; --line: #d9dde3; --wash: #f2f4f7; --link: #1f55b5;
  --raises: #14683d; --lowers: #ad2c22; --limits: #7d5400; --lighten: 0%;
  color: var(--ink);
  font: 14px/1.45 -apple-system, BlinkMacSystemFont, "Segoe UI", Roboto, "Noto Sans", "Liberation Sans", sans-serif;
}
@media (prefers-color-scheme: dark) {
  .wellread {
    --paper: #1f242c; --ink: #eef1f5; --soft: #aeb7c4; --line: #414956; --wash: #2b313b; --link: #9dbfff;
    --raises: #74d6a0; --lowers: #ffa39a; --limits: #ecc263; --lighten: 35%;
  }
}
* { box-sizing: border-box; margin: 0; }
:focus-visible { outline: 2px solid var(--link); outline-offset: 2px; }
button { font: inherit; color: inherit; cursor: pointer; }

.panel, .pill { --accent: color-mix(in srgb, var(--mark), #fff var(--lighten)); }
.mark { flex: none; fill: none; stroke: var(--accent); stroke-width: 2; stroke-linecap: round; stroke-linejoin: round; }
.mark.filled :first-child { fill: var(--accent); }
.mark.filled :last-child { stroke: var(--paper); }

.panel { display: flex; flex-direction: column; gap: 12px; padding: 16px; overflow-wrap: anywhere; }
header { display: flex; align-items: center; gap: 12px; }
header .mark { width: 38px; height: 38px; }
h2 { font-size: 18px; line-height: 1.2; }
h3, .brand { color: var(--soft); font-size: 12px; font-weight: 600; letter-spacing: .02em; }
.note { color: var(--soft); font-size: 12.5px; }
.disclaimer { padding-top: 12px; border-top: 1px solid var(--line); }
code { padding: 8px 12px; border-radius: 8px; background: var(--wash); font: 13px ui-monospace, monospace; user-select: all; }
.retry {
  align-self: start; padding: 7px 16px; border: 1px solid transparent; border-radius: 8px;
  background: var(--link); color: var(--paper); font-weight: 600;
}

.score {
  display: flex; flex-wrap: wrap; justify-content: space-between; gap: 8px;
  padding: 10px 12px 12px; border-radius: 10px; background: var(--wash); font-size: 13px;
}
.meter { width: 100%; height: 6px; border-radius: 3px; background: var(--line); }
.meter div { min-width: 6px; height: 100%; border-radius: 3px; background: var(--accent); }

ul { padding: 0; list-style: none; }
li { display: grid; grid-template-columns: 18px minmax(0, 1fr); gap: 4px 10px; margin-top: 8px; }
.effect {
  height: 18px; margin-top: 1px; border: 1px solid; border-radius: 50%;
  color: var(--soft); font-size: 12px; font-weight: 700; line-height: 16px; text-align: center;
}
.raises { color: var(--raises); }
.lowers { color: var(--lowers); }
.limits { color: var(--limits); }
blockquote {
  grid-column: 2; overflow: hidden; padding-inline-start: 10px; border-inline-start: 2px solid var(--line);
  color: var(--soft); font-size: 13px;
}
bdi { font-style: italic; }
summary { width: fit-content; margin-top: 10px; color: var(--link); cursor: pointer; }
`;

// An !important rule on :host beats any rule of the page's.
const BADGE_STYLES = `
:host { all: initial !important; display: contents !important; direction: ltr !important; }
:host::before, :host::after { display: none !important; }
@media print { :host { display: none !important; } }
[hidden] { display: none !important; }

.wellread:popover-open {
  display: flex; flex-direction: column-reverse; align-items: end; gap: 8px;
  inset: auto 16px 16px auto; max-width: calc(100% - 32px); max-height: calc(100% - 32px);
  padding: 0; border: 0; overflow: visible; background: none; pointer-events: none;
}
.pill, .card { border: 1px solid var(--line); background: var(--paper); pointer-events: auto; }
.pill {
  display: flex; flex: none; align-items: center; gap: 8px; padding: 7px 14px 7px 9px;
  border-color: var(--accent); border-radius: 20px; box-shadow: 0 2px 10px #0003; font-weight: 600;
}
.pill:hover { background: var(--wash); }
.pill .mark { width: 22px; height: 22px; }
.pill .note { font-weight: 400; }
.card {
  width: 384px; max-width: 100%; overflow: auto; overscroll-behavior: contain;
  scrollbar-width: thin; scrollbar-color: var(--soft) transparent;
  border-radius: 14px; box-shadow: 0 8px 32px #0004;
}
footer { display: flex; justify-content: space-between; padding: 0 8px 10px; }
footer button { padding: 4px 8px; border: 0; border-radius: 6px; background: none; color: var(--link); font-size: 13px; }
footer button:hover { background: var(--wash); }
.announcement { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); }
`;
