-- The steps of neovim_trial.sh. The working directory is the copy of the folder.

local PATIENCE_MS = 60000
local SEVERITIES = { "error", "warning", "info", "note" }

---@param what string
---@param holds fun(): boolean
local function await(what, holds)
  assert(vim.wait(PATIENCE_MS, holds, 20), "this did not happen: " .. what)
  io.stdout:write("ok: " .. what .. "\n")
end

---@param command string
---@return table
local function report(command)
  local result = vim.system({ "em-items", command, "--format", "json" }):wait()
  return vim.json.decode(result.stdout, { luanil = { object = true } })
end

---@return string[]
local function linted()
  local lines = vim.tbl_map(function(finding)
    return ("%s:%d %s %s"):format(finding.file, finding.line, finding.severity, finding.rule)
  end, report("lint").findings)
  table.sort(lines)
  return lines
end

---@return string[]
local function shown()
  local lines = vim.tbl_map(function(found)
    local file = vim.fn.fnamemodify(vim.api.nvim_buf_get_name(found.bufnr), ":.")
    return ("%s:%d %s %s"):format(file, found.lnum + 1, SEVERITIES[found.severity], found.code)
  end, vim.diagnostic.get())
  table.sort(lines)
  return lines
end

--- A boss, and an item of the author's own that it drops.
---@return string boss, string item
local function subjects()
  for _, source in ipairs(report("loot").sources) do
    for _, drop in ipairs(source.drops) do
      local can_move = drop.item
        and vim.startswith(source.file, "custombosses/")
        and vim.system({ "em-items", "rename", drop.item, "trial_item" }):wait().code == 0
      if can_move then
        return source.file, drop.item
      end
    end
  end
  error("no boss in this folder drops an item that can be renamed")
end

---@param item string
local function completes(item)
  local row = vim.fn.search("^uniqueLootList:")
  local start = vim.fn.getline(row + 1):match("^%s*") .. "- filename="
  vim.fn.append(row, start .. item:sub(1, 3))
  vim.fn.cursor(row + 1, #start + 3)
  local client = vim.lsp.get_clients({ name = "em_items" })[1]
  local place = vim.lsp.util.make_position_params(0, client.offset_encoding)
  -- Given 0 for the buffer, Neovim asks before it has sent the last change.
  local buffer = vim.api.nvim_get_current_buf()
  local reply = assert(client:request_sync("textDocument/completion", place, PATIENCE_MS, buffer))
  local offer = assert(vim.iter(reply.result.items):find(function(offered)
    return offered.label == item
  end))
  vim.lsp.util.apply_text_edits({ offer.textEdit }, buffer, client.offset_encoding)
  await("completes " .. item, function()
    return vim.fn.getline(row + 1) == start .. item
  end)
  vim.fn.deletebufline(buffer, row + 1)
end

local function fixes()
  local row = vim.fn.search("^name:")
  local original = vim.fn.getline(row)
  vim.fn.setline(row, "name: &cСтраж 🗡")
  await("reports a mistake in unsaved text", function()
    return #vim.diagnostic.get(0, { lnum = row - 1 }) > 0
  end)
  vim.lsp.buf.code_action({
    apply = true,
    filter = function(action)
      return action.isPreferred == true
    end,
  })
  await("applies its fix", function()
    return vim.fn.getline(row) == "name: '&cСтраж 🗡'"
  end)
  vim.fn.setline(row, original)
end

---@param item string
local function renames(item)
  local finding_count = #linted()
  assert(vim.fn.search("\\V\\<" .. item:gsub("%.yml$", "") .. "\\>") > 0)
  vim.lsp.buf.rename("trial_item")
  await("renames " .. item, function()
    return #vim.fs.find("trial_item.yml", { path = "customitems" }) == 1
  end)
  vim.cmd("silent wall")
  await("the saved files have as many findings as before", function()
    return #linted() == finding_count and vim.fn.search("trial_item") > 0
  end)
end

---@param when string
local function agrees(when)
  local wanted = linted()
  await(("shows the %d findings of lint %s"):format(#wanted, when), function()
    return vim.deep_equal(shown(), wanted)
  end)
end

local boss, item = subjects()
vim.cmd("filetype on")
vim.cmd.edit(vim.fn.fnameescape(boss))
await("starts for " .. boss, function()
  return #vim.lsp.get_clients({ name = "em_items", bufnr = 0 }) == 1
end)
agrees("at the start")
completes(item)
fixes()
renames(item)
agrees("at the end")
