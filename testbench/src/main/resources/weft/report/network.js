// The picture of a network: planes side by side, stages above each other, or a free graph, with each link coloured by its load.
'use strict';

// A view spans its planes with two axes, and may fold others away; the remaining axes number the planes.
function viewsOf(map) {
  const long = map.axes.map((axis, index) => index).filter(index => map.axes[index].nodes > 1);
  const name = index => map.axes[index].name;
  const inGroup = long.filter(index => 'ABC'.includes(name(index)));
  const between = long.filter(index => !inGroup.includes(index));
  const views = [];
  const addPlanes = (axes, folded, prefix) => axes.forEach((across, at) => {
    const downs = axes.length === 1 ? [undefined] : axes.slice(at + 1);
    downs.forEach(down => views.push({across, down, folded, name: prefix + [across, down].filter(a => a !== undefined).map(name).join('-')}));
  });
  if (inGroup.length > 0) {
    addPlanes(between, inGroup, 'groups, ');
  }
  addPlanes(long, [], 'planes ');
  const bypassed = map.bypass_per_mille ? views.filter(view => [view.across, view.down].every(axis => !inGroup.includes(axis))) : [];
  return [...views, ...bypassed.map(view => ({...view, bypass: true, name: 'bypass links, ' + view.name}))];
}

// The nodes of a view, each with its place in the picture and the busiest link that leaves it in each direction.
function layOut(map, view) {
  const side = axis => (axis === undefined ? 1 : map.axes[axis].nodes);
  const others = map.axes.map((axis, index) => index)
    .filter(axis => side(axis) > 1 && axis !== view.across && axis !== view.down && !view.folded.includes(axis));
  const planes = others.reduce((count, axis) => count * side(axis), 1);
  const [width, height] = [side(view.across) + 0.8, side(view.down) + 1];
  const columns = Math.min(planes, Math.max(1, Math.round(Math.sqrt(planes * 1.4 * height / width))));
  const spots = new Map();
  for (let node = 0; node * map.axes.length * 2 < map.per_mille.length; node++) {
    let rest = node;
    const at = map.axes.map(axis => {
      const coordinate = rest % axis.nodes;
      rest = Math.floor(rest / axis.nodes);
      return coordinate;
    });
    const plane = others.reduceRight((index, axis) => index * side(axis) + at[axis], 0);
    const x = plane % columns * width + at[view.across];
    const y = Math.floor(plane / columns) * height + (at[view.down] || 0);
    if (!spots.has(`${x},${y}`)) {
      const shown = map.axes.map((axis, index) => `${axis.name}=${at[index]}`);
      const whole = view.folded.length + map.folded.length === 0;
      spots.set(`${x},${y}`, {
        x, y, loads: [-1, -1, -1, -1],
        name: (whole ? `node ${node}: ` : '') + shown.filter((text, axis) => !view.folded.includes(axis)).join(' '),
        caption: at[view.across] === 0 && !at[view.down] ? others.map(axis => shown[axis]).join(' ') : '',
      });
    }
    const loads = spots.get(`${x},${y}`).loads;
    [view.across, view.down].forEach((axis, which) => [0, 1].forEach(way => {
      if (axis !== undefined) {
        loads[2 * which + way] = Math.max(loads[2 * which + way], map.per_mille[(node * map.axes.length + axis) * 2 + way]);
      }
    }));
  }
  return {spots: [...spots.values()], planes, width: columns * width - 0.4, height: Math.ceil(planes / columns) * height};
}

const loadScale = busiest => ({
  seriesIndex: 0, min: 0, max: busiest, right: 0, top: 'middle', itemHeight: 200, itemWidth: 12, precision: 3,
  text: [load(busiest), '0'], inRange: {color: ['#dde3ea', '#fbd45c', '#f08a24', '#c8283c', '#4b0f4f']},
});

// A multistage network, with its leaves at the bottom. A link within a stage is an arch above it.
function drawStages({stages, links}) {
  const spots = stages.map((stage, chip) => [(chip - stages.indexOf(stage) + 0.5) / (stages.lastIndexOf(stage) + 1 - stages.indexOf(stage)), stage]);
  const halves = [...links].sort((a, b) => a.per_mille - b.per_mille).map(({from, to, per_mille: perMille}) => {
    const [[x, y], [farX, farY]] = [spots[from], spots[to]];
    return {
      coords: [[x, y], [(x + farX) / 2, y === farY ? y + Math.sqrt(Math.abs(x - farX)) : (y + farY) / 2]],
      value: perMille / 1000,
      text: `switch ${from} to ${to}: ${load(perMille / 1000)} flits/cycle`,
    };
  });
  const leaves = stages.lastIndexOf(0) + 1;
  document.getElementById('network-note').textContent = 'Flits a cycle that leave the nearer switch; the nodes are on stage 0.';
  draw('network', {
    grid: {left: 56, right: 64, top: 14, bottom: 14},
    tooltip: {formatter: item => item.data.text},
    xAxis: {show: false, min: 0, max: 1},
    yAxis: {
      min: 0, max: Math.max(1, ...stages, ...halves.map(half => Math.ceil(half.coords[1][1]))), interval: 1, splitLine: {show: false},
      axisLabel: {formatter: stage => (stages.includes(stage) ? 'stage ' + stage : '')},
    },
    visualMap: loadScale(links.reduce((most, link) => Math.max(most, link.per_mille), 1) / 1000),
    series: [
      {type: 'lines', coordinateSystem: 'cartesian2d', data: halves, progressive: 0, lineStyle: {width: leaves > 32 ? 0.6 : 2, opacity: 1}},
      {
        type: 'scatter', progressive: 0, symbol: 'rect', symbolSize: Math.min(12, 300 / leaves), itemStyle: {color: '#39434f', opacity: 1}, z: 5,
        data: spots.map((spot, chip) => ({value: spot, text: 'switch ' + chip})),
      },
    ],
  });
}

// Any other graph, laid out by the charting library. Each direction of a link is an arc of its own, and parallel links bow further.
function drawGraph({stages: routers, links}) {
  const busiest = links.reduce((most, link) => Math.max(most, link.per_mille), 1);
  const scale = loadScale(busiest / 1000);
  const drawn = new Map();
  const arcs = links.map(({from, to, per_mille: perMille}) => {
    const parallel = drawn.get(`${from},${to}`) || 0;
    drawn.set(`${from},${to}`, parallel + 1);
    return {
      source: from, target: to, perMille, text: `router ${from} to ${to}: ${load(perMille / 1000)} flits/cycle`,
      lineStyle: {color: echarts.color.lerp(perMille / busiest, scale.inRange.color), curveness: 0.08 + 0.1 * parallel},
    };
  });
  document.getElementById('network-note').textContent = 'Flits a cycle on each direction of each link. Point at a link for its ends.';
  draw('network', {
    tooltip: {formatter: item => item.data.text},
    // The scale is only a legend: the library cannot colour a graph's links by itself.
    visualMap: {...scale, seriesIndex: 1, hoverLink: false},
    series: [{
      type: 'graph', layout: 'force', roam: true, left: 20, right: 80, top: 20, bottom: 20,
      force: {initLayout: 'circular', layoutAnimation: false, repulsion: 12000 / routers.length, edgeLength: 420 / Math.sqrt(routers.length), gravity: 0.1},
      symbolSize: routers.length > 64 ? 6 : 18, itemStyle: {color: '#39434f'},
      label: {show: routers.length <= 64, color: '#fff', fontSize: 10},
      lineStyle: {width: links.length > 512 ? 0.8 : 2.5, opacity: 1},
      data: routers.map((stage, router) => ({name: String(router), text: 'router ' + router})),
      links: arcs.sort((a, b) => a.perMille - b.perMille),
    }],
  });
}

// A bypass link is drawn as a stub along its axis, like any other.
function drawNetwork(whole, view) {
  const map = view.bypass ? {...whole, per_mille: whole.bypass_per_mille} : whole;
  const {spots, planes, width, height} = layOut(map, view);
  const box = document.getElementById('network');
  const scale = Math.min((box.clientWidth - 70) / width, (box.clientHeight - 10) / height, 110);
  const ways = [[0.5, 0], [-0.5, 0], [0, 0.5], [0, -0.5]];
  const links = spots.flatMap(spot => spot.loads.flatMap((perMille, way) => (perMille < 0 ? [] : [{
    coords: [[spot.x, spot.y], [spot.x + ways[way][0], spot.y + ways[way][1]]],
    value: perMille / 1000,
    text: `${spot.name}\n${map.axes[way < 2 ? view.across : view.down].name}${way % 2 ? '-' : '+'}: ${load(perMille / 1000)} flits/cycle`,
  }])));
  const busiest = map.per_mille.reduce((most, perMille) => Math.max(most, perMille), 1) / 1000;
  const folded = [...view.folded.map(axis => map.axes[axis].name), ...map.folded];
  document.getElementById('network-note').textContent = 'Flits a cycle that leave the nearer node'
    + (folded.length ? `; the busiest link over ${folded.join(', ')}.` : '.');
  draw('network', {
    grid: {left: (box.clientWidth - 70 - width * scale) / 2, top: (box.clientHeight - height * scale) / 2, width: width * scale, height: height * scale},
    tooltip: {formatter: item => item.data.text},
    xAxis: {show: false, min: -0.7, max: width - 0.7},
    yAxis: {show: false, inverse: true, min: -1, max: height - 1},
    visualMap: loadScale(busiest),
    series: [
      {type: 'lines', coordinateSystem: 'cartesian2d', data: links, progressive: 0, lineStyle: {width: Math.max(1, Math.min(7, scale / 6)), opacity: 1}},
      {
        type: 'scatter', progressive: 0, symbolSize: scale < 8 ? 0 : Math.min(12, scale / 4), itemStyle: {color: '#39434f', opacity: 1}, z: 5,
        data: spots.map(spot => ({value: [spot.x, spot.y], text: spot.name})),
      },
      {
        type: 'scatter', symbolSize: 0, silent: true,
        label: {show: planes <= 32, position: 'right', distance: 0, fontSize: planes > 8 ? 8 : 11, color: '#5a6572', formatter: item => item.data.text},
        data: spots.filter(spot => spot.caption).map(spot => ({value: [spot.x - 0.5, spot.y - 0.72], text: spot.caption})),
      },
    ],
  });
}
