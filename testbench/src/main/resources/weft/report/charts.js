// What all charts share. Tooltips are drawn, never parsed as HTML.
'use strict';

const PALETTE = ['#0072b2', '#d55e00', '#009e73', '#cc79a7', '#e69f00', '#56b4e9', '#6f4e9c', '#555555'];

const number = (value, places = 0) =>
  value.toLocaleString('en-US', {minimumFractionDigits: places, maximumFractionDigits: places});
const load = value => (value === 0 || value >= 0.01 ? number(value, 3) : value.toPrecision(2));
const interval = (mean, half) => number(mean, 2) + (half ? ' ± ' + number(half, 2) : '');

function draw(id, option) {
  const element = document.getElementById(id);
  const chart = echarts.getInstanceByDom(element) || echarts.init(element);
  chart.setOption({
    animation: false,
    color: PALETTE,
    grid: {left: 62, right: 20, top: 38, bottom: 58},
    ...option,
    tooltip: {renderMode: 'richText', confine: true, ...option.tooltip},
  }, true);
  return chart;
}

const xAxis = (name, more) => ({name, nameLocation: 'middle', nameGap: 28, ...more});
const yAxis = (name, more) => ({name, nameLocation: 'middle', nameGap: 48, type: 'value', ...more});

function errorBars(name, colour, bars) {
  const renderItem = (params, api) => {
    const [x, low] = api.coord([api.value(0), api.value(1)]);
    const high = api.coord([api.value(0), api.value(2)])[1];
    const line = (x1, y1, x2, y2) => ({type: 'line', shape: {x1, y1, x2, y2}, style: {stroke: colour}});
    return {type: 'group', children: [line(x, low, x, high), line(x - 4, low, x + 4, low), line(x - 4, high, x + 4, high)]};
  };
  return {type: 'custom', name, renderItem, data: bars, encode: {x: 0, y: [1, 2]}, clip: true, silent: true, itemStyle: {color: colour}};
}
