"""The bare bot, plus one use of each thing that the loopback server offers, for the server's own tests."""

import io

import discord
from discord import app_commands, ui

from benchmarks import bare

bot = bare.create_bot()
gm = app_commands.Group(name="gm", description="A group")
npc = app_commands.Group(name="npc", description="A group within it", parent=gm)
bot.tree.add_command(gm)


@npc.command()
async def add(interaction, name: str, count: int, hidden: bool, owner: discord.Member):
    await interaction.response.defer(ephemeral=True)
    await interaction.followup.send(f"{name} {count} {hidden} {owner.name}")
    await interaction.followup.send("Public", file=discord.File(io.BytesIO(b"sheet"), "npc.txt"))


@add.autocomplete("name")
async def complete_name(interaction, typed):
    return [app_commands.Choice(name=f"{typed}rd", value="guard")]


class Form(ui.Modal, title="Form"):
    name = ui.Label(text="Name", component=ui.TextInput())
    die = ui.Label(text="Die", component=ui.Select(options=[discord.SelectOption(label="Six", value="6")]))

    async def on_submit(self, interaction):
        await interaction.response.defer()
        await interaction.edit_original_response(content=f"{self.name.component.value} {self.die.component.values}")


class Panel(ui.View):
    @ui.button(label="Open")
    async def open_form(self, interaction, button):
        await interaction.response.send_modal(Form())

    @ui.select(placeholder="Stat", options=[discord.SelectOption(label="Strength", value="str")])
    async def stat(self, interaction, select):
        await interaction.response.edit_message(content=select.values[0])


@bot.tree.command()
async def panel(interaction):
    await interaction.response.send_message("Panel", view=Panel(), ephemeral=True)


@bot.tree.command()
async def card(interaction):
    await interaction.response.send_message("Posting", ephemeral=True)
    await (await interaction.channel.send("Draft")).delete()
    message = await interaction.channel.send("Waiting", nonce=interaction.id)
    await message.pin()
    await message.edit(content="Result")
    await interaction.user.send("Posted")


@bot.event
async def on_message(message):
    if not message.author.bot:
        await message.channel.send(f"Shards {bot.shard_ids} heard {message.content}")


if __name__ == "__main__":
    bare.run(bot)
