import { counted, disclosure, element, findingsLink, legend, placeBox, styled } from "./dom.js";
import { layOut } from "./treemap.js";

/** A folder smaller than this, in square pixels, is drawn whole instead of file by file. */
const SMALLEST_DIVIDED_AREA = 900;
const LARGEST_TILE_SHARE = 0.3;

export function showCoverage(section, { files, excluded, findings }) {
  const root = folderTree(files, findings);
  const trail = styled("p", "trail");
  const map = styled("div", "map");
  map.style.height = `${Math.min(4 + 3 * Math.sqrt(files.length), 24)}rem`;
  const lists = styled("div", "panel");

  function visit(folder) {
    const steps = ancestry(folder).map((each) =>
      element("button", { type: "button", onclick: () => enter(each) }, each.name),
    );
    trail.replaceChildren(...steps, element("span", {}, describeNode(folder)));
    const { clientWidth: width, clientHeight: height } = map;
    map.replaceChildren(
      ...layOut(tilesOf(folder), width, height).map(({ node, box }) =>
        placeBox(tile(node, folder, box.width * width, box.height * height, enter), box),
      ),
    );
    lists.replaceChildren(...pathLists(folder, files, excluded));
  }
  function enter(folder) {
    visit(folder);
    [...trail.querySelectorAll("button")].at(-1).focus();
  }

  const keys = [
    ["reviewed", "Reviewed"],
    ["pending", "Pending"],
    ["flawed", "Has an open finding"],
    ["excluded", "Excluded"],
  ];
  if (root.lines > 0) {
    const lead = "Each tile is sized by its lines. Choose a folder to look inside.";
    section.append(styled("p", "lead", lead), legend(keys), trail, map);
  }
  section.append(lists);
  visit(root);
}

function folderTree(files, findings) {
  const flaws = new Map();
  for (const { file, open } of findings) if (open) flaws.set(file, (flaws.get(file) ?? 0) + 1);
  const create = (name, path, parent) => ({
    name,
    path,
    parent,
    lines: 0,
    reviewed: 0,
    flaws: 0,
    children: new Map(),
  });
  const root = create("All files", "");
  for (const [path, lines, reviewed] of files) {
    let node = root;
    for (const name of path.split(/(?<=\/)/)) {
      if (!node.children.has(name)) node.children.set(name, create(name, node.path + name, node));
      node = node.children.get(name);
    }
    for (const each of ancestry(node)) {
      each.lines += lines;
      each.reviewed += reviewed;
      each.flaws += flaws.get(path) ?? 0;
    }
  }
  return root;
}

function ancestry(node) {
  return node.parent ? [...ancestry(node.parent), node] : [node];
}

/** A folder that would fill much of the map is shown as its parts, so that they get names. */
function tilesOf(folder, lines = folder.lines) {
  return [...folder.children.values()].flatMap((node) =>
    node.children.size > 0 && node.lines > lines * LARGEST_TILE_SHARE ? tilesOf(node, lines) : node,
  );
}

function describeNode({ lines, reviewed, flaws }) {
  const share = `${Math.floor((reviewed / lines) * 100)}% of ${counted(lines, "line")} reviewed`;
  return flaws > 0 ? `${share}, ${counted(flaws, "open finding")}` : share;
}

function tile(node, folder, width, height, enter) {
  const title = `${node.path}: ${describeNode(node)}`;
  const control =
    node.children.size > 0
      ? element("button", { type: "button", onclick: () => enter(node) })
      : node.flaws > 0
        ? findingsLink({ search: node.path })
        : element("div", { role: "img" });
  Object.assign(control, { className: "tile", title, ariaLabel: title });
  control.append(patch(node, width, height));
  const label = width > 170 ? node.path.slice(folder.path.length) : node.name;
  if (width > 56 && height > 30) control.append(element("b", {}, label));
  return control;
}

function patch(node, width, height) {
  if (node.children.size === 0 || width * height < SMALLEST_DIVIDED_AREA) {
    const state = node.reviewed < node.lines ? "pending" : "reviewed";
    const title = `${node.path}: ${describeNode(node)}`;
    return element("span", { className: `${state} ${node.flaws > 0 ? "flawed" : ""}`, title });
  }
  const parts = layOut([...node.children.values()], width, height).map(({ node: child, box }) =>
    placeBox(patch(child, box.width * width, box.height * height), box),
  );
  return element("span", {}, parts);
}

function pathLists(folder, files, excluded) {
  const pending = files.filter(([, lines, reviewed]) => reviewed < lines).map(([path]) => path);
  const groups = [
    ["pending", "Pending", pending],
    ...excluded.map(({ reason, subjects }) => ["excluded", `Excluded: ${reason}`, subjects]),
  ];
  return groups.flatMap(([className, heading, all]) => {
    const paths = all.filter((path) => path.startsWith(folder.path));
    const summary = [styled("i", className), element("b", {}, `${paths.length} × `), heading];
    return paths.length > 0
      ? disclosure("group", summary, () => element("pre", {}, paths.join("\n")))
      : [];
  });
}
