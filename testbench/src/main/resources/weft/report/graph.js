// The picture of a network without axes, in any layout. Each half of a link has the colour of the load that leaves the nearer router.
'use strict';

// With more directions of links than this, the page would answer slowly.
const MOST_LINKS = 6000;
const MOST_LABELS = 64;
const LONGEST_LABEL = 14;
const ROUTER_COLOUR = '#39434f';
const FAILED_COLOUR = '#0072b2';

// A tooltip would take {style|text} in a name for the library's own markup. A space of no width prevents that.
const literal = text => text.replaceAll('{', '{\u200b');

// Maps a layout's units to pixels, so that all of the points are within the margins.
function fit(points, [width, height], [marginX, marginY], round) {
  const bounds = [0, 1].map(axis => points.reduce(
    ([least, most], point) => [Math.min(least, point[axis]), Math.max(most, point[axis])], [Infinity, -Infinity]));
  const scales = [width - 2 * marginX, height - 2 * marginY].map((room, axis) => room / (bounds[axis][1] - bounds[axis][0] || 1));
  const scale = axis => (round ? Math.min(...scales) : scales[axis]);
  return point => [width, height].map((side, axis) => side / 2 + (point[axis] - (bounds[axis][0] + bounds[axis][1]) / 2) * scale(axis));
}

// Gives each link its lane among those that join the same routers. Lane 0 is the middle one, and failed links come last.
function withLanes(links, failed) {
  const counts = new Map();
  const numbered = [...links, ...failed, ...failed.map(({from, to}) => ({from: to, to: from}))].map(link => {
    const ends = `${link.from},${link.to}`;
    counts.set(ends, (counts.get(ends) ?? 0) + 1);
    return {...link, ends, lane: counts.get(ends) - 1};
  });
  const centred = numbered.map(({ends, lane, ...link}) => ({...link, lanes: counts.get(ends), lane: lane - (counts.get(ends) - 1) / 2}));
  return [centred.slice(0, links.length), centred.slice(links.length, links.length + failed.length)];
}

// Points on a quadratic curve from its start to a share of its length.
function along(start, control, end, share) {
  const straight = Math.hypot(...midpoint(start, end).map((coordinate, axis) => coordinate - control[axis])) < 0.1;
  const steps = straight ? 1 : 16 * share;
  return range(steps + 1).map(step => step / steps * share)
    .map(t => [0, 1].map(axis => (1 - t) ** 2 * start[axis] + 2 * t * (1 - t) * control[axis] + t ** 2 * end[axis]));
}

// The least distance between two routers in the picture, judged by neighbours in number if there are many.
function leastGap(spots) {
  const reach = spots.length > MOST_FORCED_ROUTERS ? 1 : spots.length;
  return spots.reduce((least, [x, y], router) => Math.min(
    least, ...spots.slice(router + 1, router + 1 + reach).map(([farX, farY]) => Math.hypot(farX - x, farY - y))), Infinity);
}

function graphNote({links, failed = [], nodes = []}, layout, most) {
  return [
    `Flits a cycle that leave the nearer ${layout.noun}.`,
    layout.note,
    links.length > most && `Only the busiest ${number(most)} of the ${number(links.length)} directions of links are drawn.`,
    nodes.includes(0) && `A hollow ${layout.noun} has no nodes.`,
    failed.length > 0 && `Dashed links have failed (${failed.length > most ? `${number(most)} are drawn, of ` : ''}${number(failed.length)}).`,
    'Point for details, and scroll to zoom.',
  ].filter(Boolean).join(' ');
}

function drawGraph(graph, layout) {
  const {names, nodes, group_size: groupSize} = graph;
  const {noun, bow = midpoint, captions = [], discs = [], mostLinks = MOST_LINKS} = layout;
  const [working, failed] = withLanes(graph.links, graph.failed ?? []);
  const shown = working.sort((a, b) => a.per_mille - b.per_mille).slice(-mostLinks);
  const shownFailed = failed.slice(0, mostLinks);
  const labelled = layout.spots.length <= MOST_LABELS;
  // Long names tend to differ only in the middle, so a shortened one would say less than the router's number.
  const named = labelled && Boolean(names?.every(name => name.length <= LONGEST_LABEL));

  const box = byId('network');
  const size = [box.clientWidth - 64, box.clientHeight];
  const controlOf = ({from, to}) => bow(layout.spots[from], layout.spots[to]);
  const apexes = [...shown, ...shownFailed].map(link => midpoint(midpoint(layout.spots[link.from], layout.spots[link.to]), controlOf(link)));
  const toPixels = fit([...layout.spots, ...captions.map(({spot}) => spot), ...apexes], size, named ? [44, 26] : [24, 20], layout.round);
  const spots = layout.spots.map(toPixels);
  const gap = leastGap(spots);
  const symbolSize = Math.max(labelled ? 7 : 3, Math.min(18, 0.8 * gap));
  const labelsBelow = named || symbolSize < 13;
  const width = shown.length > 1000 ? 0.7 : shown.length > 300 ? 1.2 : 2.2;

  const curve = (link, share) => {
    const [low, high] = [spots[Math.min(link.from, link.to)], spots[Math.max(link.from, link.to)]];
    const aside = link.lane * Math.min(6 * width, 60 / link.lanes) / (Math.hypot(high[0] - low[0], high[1] - low[1]) || 1);
    const [x, y] = toPixels(controlOf(link));
    return along(spots[link.from], [x - aside * (high[1] - low[1]), y + aside * (high[0] - low[0])], spots[link.to], share);
  };
  const called = router => `${noun} ${router}${names ? ` (${names[router]})` : ''}`;
  const lines = {type: 'lines', coordinateSystem: 'cartesian2d', polyline: true, clip: true, progressive: 0};
  const zoom = {type: 'inside', filterMode: 'none'};

  byId('network-note').textContent = graphNote(graph, layout, mostLinks);
  draw('network', {
    grid: {left: 0, top: 0, width: size[0], height: size[1]},
    tooltip: {formatter: item => literal(item.data.text)},
    xAxis: {show: false, min: 0, max: size[0]},
    yAxis: {show: false, min: 0, max: size[1]},
    dataZoom: [{...zoom, xAxisIndex: 0}, {...zoom, yAxisIndex: 0}],
    visualMap: loadScale(Math.max(1, shown.at(-1)?.per_mille ?? 0) / 1000),
    series: [
      {
        ...lines, id: 'links', lineStyle: {width, opacity: 1},
        data: shown.map(link => ({
          coords: curve(link, 0.5),
          value: link.per_mille / 1000,
          text: `${called(link.from)}${link.port ? ', port ' + link.port : ''}\nto ${called(link.to)}\n${load(link.per_mille / 1000)} flits/cycle`,
        })),
      },
      {
        ...lines, id: 'failed', z: 4, lineStyle: {width: Math.min(width, 1.5), opacity: 1, type: [4, 3], color: FAILED_COLOUR},
        data: shownFailed.map(link => ({coords: curve(link, 1), text: `${called(link.from)}\nto ${called(link.to)}\nfailed`})),
      },
      {
        id: 'routers', type: 'scatter', progressive: 0, z: 5, symbol: noun === 'switch' ? 'rect' : 'circle', symbolSize,
        itemStyle: {color: ROUTER_COLOUR, borderColor: ROUTER_COLOUR, borderWidth: 1, opacity: 1},
        label: {
          show: labelled, fontSize: named ? 10 : 9, formatter: item => (named ? names[item.dataIndex] : String(item.dataIndex)),
          ...(labelsBelow ? {position: 'bottom', distance: 2, color: ROUTER_COLOUR, textBorderColor: '#fff', textBorderWidth: 3} : {}),
        },
        labelLayout: {hideOverlap: labelsBelow},
        data: spots.map((value, router) => ({
          value,
          text: called(router) + (groupSize ? `\ngroup ${Math.floor(router / groupSize)}` : '')
            + (nodes ? `\n${nodes[router] || 'no'} node${nodes[router] === 1 ? '' : 's'}` : ''),
          ...(nodes?.[router] === 0 ? {itemStyle: {color: '#fff'}} : {}),
        })),
      },
      {
        id: 'captions', type: 'scatter', symbolSize: 0, silent: true, itemStyle: {opacity: 1},
        label: {show: true, fontSize: 11, color: '#5a6572', formatter: item => item.data.text},
        data: captions.map(({spot, text}) => ({value: toPixels(spot), text})),
      },
      {
        id: 'discs', type: 'custom', silent: true, clip: true, z: 1, encode: {x: 0, y: 1},
        data: discs.map(({spot: [x, y], radius}) => [...toPixels([x, y]), toPixels([x + radius, y])[0]]),
        renderItem: (params, api) => {
          const [cx, cy] = api.coord([api.value(0), api.value(1)]);
          return {type: 'circle', shape: {cx, cy, r: api.coord([api.value(2), api.value(1)])[0] - cx}, style: {fill: '#dcebfa'}};
        },
      },
    ],
  });
}
